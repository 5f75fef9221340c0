"""An operation's entry in the OpenAPI description.

Workers read the bodies, since a large one would stall the server. So the framework never sees
a request's type, and is told of it here.
"""

from inspect import getdoc
from typing import Any

from gridwright.web.operation import Operation, Upload
from gridwright.web.replies import JSON, Problem

_FILE = {"schema": {"type": "string", "format": "binary"}}
_PROBLEMS = {
    "4XX": {"model": Problem, "description": "Bad input, or the time ran out."},
    503: {"model": Problem, "description": "The server is full, or a worker died: ask again."},
}


def described(path: str, operation: Operation) -> dict[str, Any]:
    """The keywords for FastAPI's `add_api_route`."""
    _, root, game, name = path.split("/")
    if root != "api":
        return {"include_in_schema": False}
    if operation.request is Upload:
        body = {"application/octet-stream": _FILE}
    else:
        body = {JSON: {"schema": operation.request.model_json_schema()}}
    if isinstance(operation.reply, tuple):
        answer: dict[str, Any] = {"content": dict.fromkeys(operation.reply, _FILE)}
    else:
        answer = {"model": operation.reply}
    return {
        "operation_id": f"{game}_{name}",
        "tags": [game],
        "summary": f"gridwright {game} {name}",
        "description": getdoc(operation.work),
        "responses": {200: answer, **_PROBLEMS},
        "openapi_extra": {"requestBody": {"required": True, "content": body}},
    }
