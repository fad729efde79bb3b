"""Real JupyterLab and Voilà in headless Chromium, for tests, benchmarks and screenshots.

    with Server() as server, Browser(server) as browser:
        tab = browser.lab(["import hearts_edu as he", "he.Table()"], theme="dark", width=360)
        tab.page.get_by_role("button", name="Two of clubs").click()
        tab.page.screenshot(path="table.png")

Tests ask for the `browser` fixture instead, and then fail on whatever `watch.py` sees.
The server is in `server.py`.
"""

import os
import shutil
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import quote

from playwright.sync_api import expect, sync_playwright

from tests.browser.server import Server
from tests.browser.watch import Watch

__all__ = ["Browser", "NoChromium", "Server", "Tab", "expect"]

# Generous, as it is only ever waited out by a test that fails.
PATIENCE_MS = 90_000
expect.set_options(timeout=PATIENCE_MS / 3)

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge")
_APPS = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
    "C:/Program Files (x86)/Microsoft/Edge/Application/msedge.exe",
)
_FLAGS = [
    # The kit must work offline. Playwright's own request routing stalls widgets.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--disable-gpu",
    "--disable-quic",
]
_PANEL = "(window.jupyterapp?.shell.currentWidget)"


class NoChromium(RuntimeError):
    """There is no browser to test in."""


def find_chromium(playwright):
    """The browser named by CHROMIUM, or else an installed one, or else Playwright's own."""
    named = os.environ.get("CHROMIUM")
    for candidate in [named] if named else [*_NAMES, *_APPS, playwright.chromium.executable_path]:
        if found := shutil.which(candidate):
            return found
    raise NoChromium(
        f"No Chromium was found{f' at {named}' if named else ''}, so the browser tests cannot run. "
        "Install Chromium or Chrome, or set CHROMIUM to its path."
    )


class Tab:
    """One open notebook. `page` is Playwright's; `errors` collects uncaught JavaScript errors."""

    def __init__(self, page, server, path, watch=None):
        self.page, self.server, self.path, self._watch = page, server, path, watch or Watch()
        self.errors = []
        page.on("pageerror", lambda error: self.errors.append(str(error)))

    @property
    def file(self):
        """The notebook on disk. Its folder is the kernel's working folder."""
        return self.server.root / self.path

    def wait_until_idle(self):
        """Wait until Lab is connected to a kernel with nothing to do."""
        self.page.wait_for_function(
            f"""() => {{
                const kernel = {_PANEL}?.sessionContext?.session?.kernel;
                return kernel?.connectionStatus === "connected" && kernel.status === "idle";
            }}"""
        )

    def settle(self):
        """Wait for Lab to load, and close its file browser, which would fill a narrow page."""
        self.wait_until_idle()
        self.page.evaluate("async () => { await jupyterapp.restored; jupyterapp.shell.collapseLeft() }")
        self.page.locator("#jupyterlab-splash").wait_for(state="detached")

    def command(self, name, args=None):
        """Run one of Lab's commands, such as "docmanager:save", to its end."""
        self.page.evaluate(
            "async ([name, args]) => { await jupyterapp.commands.execute(name, args) }", [name, args or {}]
        )

    def run_all(self):
        """Run every cell in Lab, and fail if one raises."""
        self.command("notebook:run-all-cells")
        raised = self.page.evaluate(
            f"""() => {_PANEL}.model.toJSON().cells.flatMap(cell => cell.outputs ?? [])
                .filter(output => output.output_type === "error")
                .map(output => output.traceback.join("\\n"))"""
        )
        assert not raised, "\n".join(raised)

    def run_cell(self, index):
        """Run one cell in Lab, counting from 0."""
        self.page.evaluate(f"index => {{ {_PANEL}.content.activeCellIndex = index }}", index)
        self.page.evaluate(f"() => {_PANEL}.content.deselectAll()")
        self.command("notebook:run-cell")

    def python(self, code):
        """Run code in Lab's kernel, outside any cell, and return what it prints."""
        printed, raised = self.page.evaluate(
            f"""async code => {{
                const kernel = {_PANEL}.sessionContext.session.kernel;
                const request = kernel.requestExecute({{code, store_history: false}});
                let printed = "";
                request.onIOPub = ({{content}}) => {{
                    if (content.name === "stdout") printed += content.text;
                }};
                const reply = await request.done;
                return [printed, reply.content.traceback ?? []];
            }}""",
            code,
        )
        assert not raised, "\n".join(raised)
        return printed.strip()

    def reload(self):
        """Save and reload Lab's page, keeping the kernel. In Voilà, `page.reload()` starts a new one."""
        self.command("docmanager:save")
        self.page.reload()
        self.settle()

    def end_kernel(self):
        """End the kernel behind the page's back, as Binder does. Other tabs lose theirs too."""
        for kernel in self.server.api("api/kernels"):
            # A page learns that its kernel has gone by asking for it in vain.
            self._watch.expect(kernel["id"])
        self.server.end_kernels()

    def new_kernel(self):
        """Give Lab's notebook a fresh kernel, and run nothing."""
        self.page.evaluate(
            f"""async () => {{
                // Lab learns that a session has gone only when it next asks.
                await jupyterapp.serviceManager.sessions.refreshRunning();
                await {_PANEL}.sessionContext.changeKernel({{name: "python3"}});
            }}"""
        )
        self.wait_until_idle()


class Browser:
    """Opens notebooks from one server, each in a tab with browser storage of its own."""

    def __init__(self, server):
        self.server, self.watch = server, Watch()

    def __enter__(self):
        with ExitStack() as stack:
            playwright = stack.enter_context(sync_playwright())
            self.chromium = playwright.chromium.launch(executable_path=find_chromium(playwright), args=_FLAGS)
            stack.callback(self.chromium.close)
            self._exit = stack.pop_all()
        return self

    def __exit__(self, *_):
        self._exit.close()

    def page(self, *, theme="light", width=1280, height=900, **options):
        """A blank page. Other options, such as has_touch or reduced_motion, are those of `new_context`."""
        context = self.chromium.new_context(
            viewport={"width": width, "height": height}, color_scheme=theme, **options
        )
        context.set_default_timeout(PATIENCE_MS)
        self.watch.add(context)
        return context.new_page()

    def lab(self, notebook, *, run=True, files=(), **options):
        """Open a list of code cells, or a copy of a notebook file, in JupyterLab and run it.

        `files` are copied beside it. Other options are those of `page`.
        """
        tab = Tab(self.page(**options), self.server, self.server.add(notebook, files), self.watch)
        # A workspace of its own, or Lab would reopen the notebooks of earlier tests.
        workspace = Path(tab.path).parts[0]
        tab.page.goto(self.server.link(f"lab/workspaces/{workspace}/tree/{quote(tab.path)}"))
        tab.settle()
        if run:
            tab.run_all()
        return tab

    def voila(self, notebook, *, files=(), theme="light", **options):
        """The same in Voilà, which runs the notebook itself. Widgets appear shortly after this returns."""
        tab = Tab(
            self.page(theme=theme, **options), self.server, self.server.add(notebook, files), self.watch
        )
        tab.page.goto(self.server.link(f"voila/render/{quote(tab.path)}", theme=theme))
        tab.page.locator("#rendered_cells").wait_for()
        return tab

    def close_tabs(self):
        """Close every tab and end every kernel."""
        for context in self.chromium.contexts:
            context.close()
        self.watch.forget()
        self.server.end_kernels()
