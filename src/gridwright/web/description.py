"""An operation's entry in the OpenAPI description.

Workers read the bodies, since a large one would stall the server. So the framework never sees
a request's type, and is told of it here.
"""

from inspect import getdoc
from typing import Any

from pydantic import ConfigDict, Field, create_model

from gridwright.web.boggle import shapes as boggle_shapes
from gridwright.web.operation import Operation
from gridwright.web.pictures import PictureRequest
from gridwright.web.replies import JSON
from gridwright.web.request import Request
from gridwright.web.shapes import Problem
from gridwright.web.sudoku import shapes as sudoku_shapes

SHAPES = {"sudoku": sudoku_shapes.REPLIES, "boggle": boggle_shapes.REPLIES}
_FILE = {"schema": {"type": "string", "format": "binary"}}
_PROBLEMS = {
    "4XX": {"model": Problem, "description": "Bad input, or the time ran out."},
    503: {"model": Problem, "description": "The server is full, or a worker died: ask again."},
}


def described(path: str, operation: Operation) -> dict[str, Any]:
    """The keywords for FastAPI's `add_api_route`."""
    if not path.startswith("/api/"):
        return {"include_in_schema": False}
    game, name = path.split("/")[2:]
    body = {JSON: {"schema": _schema(operation.request)}}
    if operation.request is PictureRequest:
        body = {"application/octet-stream": _FILE, **body}
    if operation.media_types:
        answer: dict[str, Any] = {"content": dict.fromkeys(operation.media_types, _FILE)}
    else:
        answer = {"model": SHAPES[game][name]}
    return {
        "operation_id": f"{game}_{name}",
        "tags": [game],
        "summary": f"gridwright {game} {name.replace('_', ' --')}",
        "description": getdoc(operation.work),
        "responses": {200: answer, **_PROBLEMS},
        "openapi_extra": {"requestBody": {"required": True, "content": body}},
    }


def _schema(request: type[Request]) -> dict[str, Any]:
    fields: dict[str, Any] = {
        name: (key.form, Field(key.default, description=key.description, **key.bounds))
        for name, key in request.keys().items()
    }
    config = ConfigDict(extra="forbid")
    model = create_model(request.__name__, __config__=config, __doc__=request.__doc__, **fields)
    return dict(model.model_json_schema())
