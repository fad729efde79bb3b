"""A game in play, in plain Python: one session, and any number of viewers."""
