"""Plumbing that knows nothing about Hearts: safe writes, pasteable codes, statistics and workers."""
