"""A tournament for any number of entrants, each in a process of its own."""
