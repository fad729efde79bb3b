"""What must not happen on any page: an uncaught error, a console error, a failed or an outside request."""

from urllib.parse import urlsplit

# The browser's own line for a request that failed, which is reported with more detail below.
_ECHO = "Failed to load resource"
# The page left, or a download began, before the reply came.
_CANCELLED = "net::ERR_ABORTED"


class Watch:
    """Listens to every page, frame and pop-up of the contexts that it is given."""

    def __init__(self):
        self._faults = []
        self._expected = set()

    def add(self, context):
        context.on("weberror", lambda raised: self._note("Uncaught error", raised.error))
        context.on("console", self._logged)
        context.on("request", lambda request: self._asked(request.url))
        context.on("requestfailed", self._failed)
        context.on("response", self._answered)
        context.on("page", lambda page: page.on("websocket", lambda socket: self._asked(socket.url)))

    def expect(self, words):
        """Excuse faults with these words in them, for a test that itself breaks something."""
        self._expected.add(words)

    def take(self):
        """The faults since the last call, each once."""
        faults, self._faults = dict.fromkeys(self._faults), []
        return [fault for fault in faults if not any(words in fault for words in self._expected)]

    def forget(self):
        self._faults.clear()
        self._expected.clear()

    def _note(self, kind, what):
        self._faults.append(f"{kind}: {what}")

    def _logged(self, message):
        if message.type == "error" and not message.text.startswith(_ECHO):
            self._note("Console error", message.text)

    def _asked(self, url):
        parts = urlsplit(url)
        if parts.scheme in ("http", "https", "ws", "wss") and parts.hostname != "127.0.0.1":
            self._note("Outside request", url)

    def _failed(self, request):
        if request.failure != _CANCELLED:
            self._note("Failed request", f"{request.failure} {request.url}")

    def _answered(self, response):
        if response.status >= 400:
            self._note("Failed request", f"{response.status} {response.request.method} {response.url}")
