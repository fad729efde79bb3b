"""Starts each browser under WebDriver, with a new profile and no way off this machine."""

import os
import socketserver
import subprocess
import tempfile
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from selenium import webdriver
from selenium.webdriver.common.proxy import Proxy
from selenium.webdriver.remote.webdriver import WebDriver

from scripts.try_browsers.needs import FIREFOX, GECKODRIVER, MINIBROWSER, WEBKIT_DRIVER, XVFB
from tests.browser.harness import PATIENCE_MS
from tests.home import private_home

HEIGHT = 900
# geckodriver itself turns off updates, telemetry and safe browsing.
_FIREFOX_SETTINGS = {
    "app.normandy.enabled": False,
    "browser.region.network.url": "",
    "dom.push.connection.enabled": False,
    "extensions.getAddons.cache.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disablePrefetch": True,
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    "network.trr.mode": 5,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
}


class Fence(socketserver.ThreadingTCPServer):
    """A proxy that passes nothing on. `asked` has each address that a browser wanted from it."""

    daemon_threads = True

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Refusal)
        self.asked: list[str] = []

    @property
    def proxy(self) -> Proxy:
        address = f"127.0.0.1:{self.server_address[1]}"
        return Proxy({"httpProxy": address, "sslProxy": address, "noProxy": ["127.0.0.1"]})


class _Refusal(socketserver.StreamRequestHandler):
    server: Fence

    def handle(self) -> None:
        self.server.asked += self.rfile.readline().decode(errors="replace").split()[1:2]
        self.wfile.write(b"HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\n\r\n")


@contextmanager
def fence() -> Iterator[Fence]:
    with Fence() as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


@contextmanager
def started(browser: str, width: int, proxy: Proxy) -> Iterator[WebDriver]:
    with ExitStack() as stack:
        home = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        # Release builds of Firefox heed "services.settings.server" only with this variable.
        env = {**os.environ, **private_home(home), "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
        if browser == "firefox":
            driver = stack.enter_context(_firefox(proxy, env))
            # Its window can't be made narrower than 500 pixels, but the page in it can.
            size = {"width": width, "height": HEIGHT}
            driver.browsing_context.set_viewport(driver.current_window_handle, size)
        else:
            env |= {"DISPLAY": stack.enter_context(_display(width)), "GDK_BACKEND": "x11"}
            driver = stack.enter_context(_webkit(proxy, env))
            driver.set_window_size(width, HEIGHT)
        # WebKit's driver has no time limit of its own, and a browser can hang.
        driver.command_executor.client_config.timeout = 2 * PATIENCE_MS / 1000
        yield driver


# Selenium downloads a driver unless it is given one, so each service is given its path.
def _firefox(proxy: Proxy, env: dict[str, str]) -> WebDriver:
    options = webdriver.FirefoxOptions()
    options.binary_location, options.proxy = FIREFOX.path, proxy
    options.add_argument("--headless")
    options.enable_bidi = True
    for name, value in _FIREFOX_SETTINGS.items():
        options.set_preference(name, value)
    return webdriver.Firefox(options, webdriver.FirefoxService(GECKODRIVER.path, env=env))


def _webkit(proxy: Proxy, env: dict[str, str]) -> WebDriver:
    options = webdriver.WebKitGTKOptions()
    options.binary_location, options.proxy = MINIBROWSER.path, proxy
    options.add_argument("--automation")
    options.add_argument("--enable-write-console-messages-to-stdout=true")
    service = webdriver.WebKitGTKService(WEBKIT_DRIVER.path, env=env)
    return webdriver.WebKitGTK(options, service)


@contextmanager
def _display(width: int) -> Iterator[str]:
    """WebKitGTK has no headless mode, so it gets a screen that nobody sees."""
    size = f"{max(width, 1280)}x{HEIGHT}x24"
    command = [XVFB.path, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", size]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as xvfb:
        try:
            if not (number := xvfb.stdout.readline().strip()):
                raise OSError(f"Xvfb didn't start. To see why, run: {' '.join(command)}")
            yield f":{number}"
        finally:
            xvfb.terminate()
