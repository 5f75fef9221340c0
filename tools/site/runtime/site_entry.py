"""Runs in the browser: what engine.js calls, in place of the server."""

import errno
import json.scanner
import os
import random
import sys
from collections.abc import Callable
from http import HTTPStatus
from importlib import import_module
from typing import Any

from pyodide.ffi import to_js
from site_parts import PartMissing, Parts

_SECONDS = 30.0
"""As long as `gridwright serve` gives a request."""
_parts = Parts()


def load(index: str, core: Any) -> None:
    """All that a snapshot can hold, so nothing here may keep an object of JavaScript's."""
    _parts.install(json.loads(index))
    _parts.add("core", core.to_bytes())
    os.environ["XDG_CACHE_HOME"] = os.devnull  # files end with the worker, so a cache is a waste
    _spare_the_stack()
    import_module("gridwright.web.routes")


def start(fetch: Callable[[str], Any]) -> Callable[[str, Any], Any]:
    """`fetch` gives a part as a JavaScript array of bytes, or nothing."""
    from gridwright.web.replies import problem
    from gridwright.web.routes import ROUTES

    _parts.fetch = lambda part: (array := fetch(part)) and array.to_bytes()
    # A snapshot has no files, and would give the same random numbers on every visit.
    _parts.write_files()
    random.seed()

    def answer(operation: str, body: Any) -> Any:
        try:
            reply = ROUTES[f"/{operation}"].answer(body.to_bytes(), _SECONDS)
        except (PartMissing, Exception) as error:
            reply = problem(*_explained(error))
        return to_js((int(reply.code), reply.media_type, reply.body, reply.notes))

    return answer


def _spare_the_stack() -> None:
    """JSON's reader in C overruns a worker's stack on deep brackets, and that ends Python."""
    json.scanner.make_scanner = json.scanner.py_make_scanner
    json._default_decoder = json.JSONDecoder()


def _explained(error: BaseException) -> tuple[HTTPStatus, str, str]:
    from gridwright._extras import NEEDS_INSTALLING

    match error:
        case PartMissing():
            cause = f"The {error} is not on this device yet. Go online, and try again."
            return HTTPStatus.SERVICE_UNAVAILABLE, "error", cause
        case ModuleNotFoundError() | OSError(errno=errno.ENOTSUP):  # NumPy, say, or a process
            return HTTPStatus.UNPROCESSABLE_ENTITY, "invalid", f"this {NEEDS_INSTALLING}"
    sys.excepthook(type(error), error, error.__traceback__)
    cause = "this is a fault in Gridwright; the browser's console has the details"
    return HTTPStatus.INTERNAL_SERVER_ERROR, "error", cause
