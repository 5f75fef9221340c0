"""Replies in a form that can travel back from a worker."""

import json
from collections.abc import Mapping, Sequence
from http import HTTPStatus
from typing import NamedTuple

Record = Mapping[str, object]

JSON = "application/json"
TEXT = "text/plain; charset=utf-8"


class Reply(NamedTuple):
    body: bytes
    media_type: str = JSON
    code: int = HTTPStatus.OK
    notes: tuple[str, ...] = ()
    """Those that the body has no place for, since it is a file."""


def json_reply(record: Record, code: int = HTTPStatus.OK) -> Reply:
    return Reply(json.dumps(record, separators=(",", ":")).encode(), JSON, code)


def with_notes(reply: Reply, notes: Sequence[str]) -> Reply:
    """JSON gains the key `notes`, and a file takes them along for a header."""
    if not notes:
        return reply
    if reply.media_type != JSON:
        return reply._replace(notes=tuple(notes))
    record = json.loads(reply.body)
    # A puzzle's own notes have usually been told already, with their line.
    untold = (own for own in record.get("notes", ()) if not any(own in told for told in notes))
    return json_reply({**record, "notes": [*notes, *untold]}, reply.code)


def problem(code: int, status: str, message: object) -> Reply:
    return json_reply({"status": status, "message": str(message)}, code)


def busy() -> Reply:
    return problem(HTTPStatus.SERVICE_UNAVAILABLE, "busy", "the server is full; try again shortly")


def out_of_time(cause: object) -> Reply:
    return problem(HTTPStatus.UNPROCESSABLE_ENTITY, "timeout", cause)
