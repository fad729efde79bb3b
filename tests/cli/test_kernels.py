"""Which kernels a sweep ends."""

import asyncio
from types import SimpleNamespace

from hearts_edu.cli.kernels import PATIENCE, PageKernels


class Manager(dict):
    """Stands in for Jupyter's kernel manager."""

    def start(self, name, *, voila=True, connections=0, state="idle"):
        env = {"VOILA_REQUEST_URL": "/voila/render/a.ipynb"} if voila else {}
        self[name] = {"id": name, "connections": connections, "execution_state": state, "env": env}

    def list_kernel_ids(self):
        return list(self)

    def get_kernel(self, name):
        return SimpleNamespace(_launch_args={"env": self[name]["env"]})

    def kernel_model(self, name):
        return self[name]

    async def shutdown_kernel(self, name):
        await asyncio.sleep(0)
        del self[name]


def test_only_a_page_that_has_been_gone_all_the_while_loses_its_kernel():
    manager = Manager()
    manager.start("gone")
    manager.start("being read", connections=1)
    manager.start("still loading", state="busy")
    manager.start("closed in Lab", voila=False)
    manager.start("came back")
    kernels = PageKernels(manager)
    for sweep in range(PATIENCE + 1):
        assert "gone" in manager
        manager["came back"]["connections"] = int(sweep == 3)
        asyncio.run(kernels.sweep())
    assert set(manager) == {"being read", "still loading", "closed in Lab", "came back"}


def test_a_page_may_say_goodbye_more_than_once():
    manager = Manager()
    manager.start("page")
    kernels = PageKernels(manager)

    async def goodbyes():
        await asyncio.gather(kernels.end("page"), kernels.end("page"))
        await kernels.end("page")

    asyncio.run(goodbyes())
    assert not manager
