"""Rows and columns: score sheets and trick sheets."""
