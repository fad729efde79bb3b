"""A Jupyter server extension that compresses pages, scripts and style sheets, which Jupyter does not."""

from __future__ import annotations

from typing import Any

from jupyter_server.utils import url_path_join
from tornado.httputil import HTTPServerRequest
from tornado.web import GZipContentEncoding, OutputTransform

# Not Lab's own page or the API, where the size of a compressed reply could give away a token.
_ROUTES = (
    "voila/render",
    "voila/static",
    "voila/templates",
    "voila/labextensions",
    "static",
    "lab/extensions",
)


class QuickGzip(GZipContentEncoding):
    GZIP_LEVEL = 3  # half the time of the default, for a tenth more bytes


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: Any) -> None:
    prefixes = tuple(url_path_join(server.base_url, route) + "/" for route in _ROUTES)

    def transform(request: HTTPServerRequest) -> OutputTransform:
        # A part of a file is counted in bytes as stored.
        is_wanted = request.path.startswith(prefixes) and "Range" not in request.headers
        return QuickGzip(request) if is_wanted else OutputTransform(request)

    server.web_app.add_transform(transform)
