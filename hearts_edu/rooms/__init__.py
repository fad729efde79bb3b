"""Live rooms: the server behind `hearts-edu host`, at which people play from their phones."""
