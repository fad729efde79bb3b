"""A Jupyter server extension that ends the kernels of web pages that have gone.

Voilà starts a kernel for each page, and nothing can return to it once the page has closed. JupyterLab's
kernels are left alone, since a notebook that is opened again finds its variables there.
"""

from __future__ import annotations

import asyncio
from typing import Any

from jupyter_server.base.handlers import APIHandler
from jupyter_server.utils import url_path_join
from tornado import web
from tornado.ioloop import PeriodicCallback

SWEEP_SECONDS = 15
# Five minutes: long enough for a page to load on a bad network, or for a phone to be unlocked again.
# Counted in sweeps, so that the time a laptop spends asleep with its own server doesn't count.
PATIENCE = 20


class PageKernels:
    """The kernels that Voilà has started in a server's kernel manager."""

    def __init__(self, manager: Any) -> None:
        self._manager = manager
        self._missed: dict[str, int] = {}
        self._ending: set[str] = set()

    def _ids(self) -> list[str]:
        return [
            kernel_id
            for kernel_id in self._manager.list_kernel_ids()
            if "VOILA_REQUEST_URL" in (self._manager.get_kernel(kernel_id)._launch_args or {}).get("env", {})
        ]

    async def sweep(self) -> None:
        """End those that no page has used for PATIENCE sweeps in a row."""
        kernels = [self._manager.kernel_model(kernel_id) for kernel_id in self._ids()]
        self._missed = {
            kernel["id"]: self._missed.get(kernel["id"], 0) + 1
            for kernel in kernels
            if not kernel["connections"] and kernel["execution_state"] != "busy"
        }
        await asyncio.gather(*(self.end(each) for each, missed in self._missed.items() if missed > PATIENCE))

    async def end(self, kernel_id: str) -> None:
        """End a kernel, unless it has ended already or is about to."""
        if kernel_id in self._ending or kernel_id not in self._manager:
            return
        self._ending.add(kernel_id)
        try:
            await self._manager.shutdown_kernel(kernel_id)
        finally:
            self._ending.remove(kernel_id)

    async def wait_for_quiet(self, kernel_id: str) -> None:
        """Wait until a kernel has stopped running cells."""
        before = None
        while kernel_id in self._manager:
            now = self._manager.kernel_model(kernel_id)
            if now == before and now["execution_state"] != "busy":
                return
            before = now
            await asyncio.sleep(1)


class Goodbye(APIHandler):
    """Takes the place of Voilà's handler, which raises if a page says goodbye twice or after a sweep."""

    def initialize(self, kernels: PageKernels) -> None:
        self._kernels = kernels

    @web.authenticated
    async def post(self, kernel_id: str) -> None:
        self.set_status(204)
        self.finish()
        if self.get_argument("loading", None):
            # Voilà is still running the notebook, and would print a traceback in the learner's terminal.
            await self._kernels.wait_for_quiet(kernel_id)
        await self._kernels.end(kernel_id)


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: Any) -> None:
    kernels = PageKernels(server.kernel_manager)
    # The first handler added for a route wins, and extensions load in the order of their names.
    route = url_path_join(server.base_url, "voila/api/shutdown/(.*)")
    server.web_app.add_handlers(".*$", [(route, Goodbye, {"kernels": kernels})])
    server.io_loop.add_callback(PeriodicCallback(kernels.sweep, SWEEP_SECONDS * 1000).start)
