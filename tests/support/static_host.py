"""A plain file server, as any static host is: a folder at a sub-path, and no special headers."""

import os
import threading
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

SUB_PATH = "/school/year%209/"
ON_SITE = os.getenv("GRIDWRIGHT_PAGE") == "site"
"""Whether the page's journeys are made in the static site, and not against the server."""
NO_SCRIPT = "icon-192.png" if ON_SITE else "static/icon.svg"
"""An address of the page's origin, from which to reach its storage while it is not running."""

server_only = pytest.mark.skipif(ON_SITE, reason="this needs the server, which the site has not")
alike_on_site = pytest.mark.skipif(ON_SITE, reason="the engine adds little to this, but its time")
site_only = pytest.mark.skipif(not ON_SITE, reason="this is of the static site; run make site-test")


class _Files(SimpleHTTPRequestHandler):
    def do_GET(self):
        host = self.server
        self.directory, self.path = str(host.folder), self.path.removeprefix(SUB_PATH[:-1])
        host.asked.append(self.path)
        if not host.is_up:
            self.close_connection = True
        elif SUB_PATH not in self.requestline or host.withholds(self.path):
            self.send_error(404)
        else:
            super().do_GET()

    def log_message(self, *_):
        pass


class StaticHost(ThreadingHTTPServer):
    """A test may change the `folder`, take the host down, or say which paths it `withholds`."""

    request_queue_size = 64

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Files)
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"
        self.folder = folder
        self.asked = []
        self.is_up = True
        self.withholds = lambda path: False

    def handle_error(self, *_):
        """A browser drops its connections when it leaves a page."""


@contextmanager
def hosting(folder):
    with StaticHost(folder) as host:
        threading.Thread(target=host.serve_forever, args=[0.05]).start()
        try:
            yield host
        finally:
            host.shutdown()
