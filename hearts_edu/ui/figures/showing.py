"""Showing a figure in Jupyter without plotly's renderers, which are slow to load by way of nbformat."""

from __future__ import annotations

import json
import os
import sys
from typing import Any

import plotly.io

# By these plotly knows the hosts for which it has other renderers.
_HOSTS = ("PLOTLY_RENDERER", "AZURE_NOTEBOOKS_HOST", "COCALC_PROJECT_ID", "DATABRICKS_RUNTIME_VERSION")


def as_data(figure: Any, config: dict[str, Any]) -> dict[str, Any]:
    """What plotly's extension for Jupyter draws."""
    return {**json.loads(plotly.io.to_json(figure, validate=False)), "config": config}


def is_plain_jupyter() -> bool:
    """Whether plotly would send just that data. Once its renderers are loaded, one may have been chosen."""
    from IPython import get_ipython

    is_elsewhere = any(name in os.environ for name in _HOSTS) or os.path.exists("/kaggle/input")
    is_in_a_kernel = type(get_ipython()).__module__.startswith("ipykernel.")
    return is_in_a_kernel and not is_elsewhere and "plotly.io._renderers" not in sys.modules
