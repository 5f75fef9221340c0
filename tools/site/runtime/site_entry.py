"""Runs in the browser: what engine.js calls, in place of the server."""

import errno
import json
import os
import sys
from collections.abc import Callable
from http import HTTPStatus
from typing import Any

from pyodide.ffi import to_js
from site_parts import PartMissing, Parts

_SECONDS = 30.0
"""As long as `gridwright serve` gives a request."""


def start(index: str, fetch: Callable[[str], Any]) -> Callable[[str, Any], Any]:
    """`fetch` gives a part as a JavaScript array of bytes, or nothing."""
    Parts(json.loads(index), lambda part: (array := fetch(part)) and array.to_bytes()).install()
    os.environ["XDG_CACHE_HOME"] = os.devnull  # files end with the worker, so a cache is a waste
    from gridwright.web.replies import problem
    from gridwright.web.routes import ROUTES

    def answer(operation: str, body: Any) -> Any:
        try:
            reply = ROUTES[f"/{operation}"].answer(body.to_bytes(), _SECONDS)
        except (PartMissing, Exception) as error:
            reply = problem(*_explained(error))
        return to_js((int(reply.code), reply.media_type, reply.body, reply.notes))

    return answer


def _explained(error: BaseException) -> tuple[HTTPStatus, str, str]:
    match error:
        case PartMissing():
            cause = f"The {error} is not on this device yet. Go online, and try again."
            return HTTPStatus.SERVICE_UNAVAILABLE, "error", cause
        case ModuleNotFoundError() | OSError(errno=errno.ENOTSUP):  # such as lzma, or a process
            cause = "a browser cannot do this; install Gridwright, and run gridwright serve"
            return HTTPStatus.UNPROCESSABLE_ENTITY, "invalid", cause
    sys.excepthook(type(error), error, error.__traceback__)
    cause = "this is a fault in Gridwright; the browser's console has the details"
    return HTTPStatus.INTERNAL_SERVER_ERROR, "error", cause
