"""The numba kernels. Load them through `warmup.kernels()`, which compiles them outside this process."""
