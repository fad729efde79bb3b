"""What people see: the table, pictures of cards, and plotly figures."""
