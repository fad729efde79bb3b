"""Sampling hidden hands, playouts, search, and the chance of winning the game.

Only `compiled/` needs numba, and nothing here imports it before it is needed.
"""
