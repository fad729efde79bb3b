"""Sampling hidden hands, playouts, search, and the chance of winning the game.

Other packages use `evaluation`, `search` and `endings`, and never see a board or a kernel.
Only `compiled/` needs numba, and nothing here imports it before it is needed.
"""
