"""What a route does: a body is read as a request, and the library answers it."""

from collections.abc import Callable
from http import HTTPStatus
from typing import Any, NamedTuple

from gridwright.errors import InputError, MissingExtraError, SolverError
from gridwright.web.replies import Record, Reply, json_reply, out_of_time, problem, with_notes
from gridwright.web.request import Request


class Operation(NamedTuple):
    """`media_types` are those of a reply that is a file. `slow` skips the quick queue."""

    work: Callable[[Any], Record | Reply]
    request: type[Request]
    media_types: tuple[str, ...] = ()
    slow: bool = False

    def is_instant(self, body: bytes) -> bool:
        try:
            return self.request.read(body).is_instant()
        except InputError:
            return True

    def answer(self, body: bytes, seconds: float) -> Reply:
        """Whatever `request.note` was told goes with the reply, be that an answer or a refusal."""
        notes: list[str] = []
        return with_notes(self._reply(body, seconds, notes), notes)

    def _reply(self, body: bytes, seconds: float, notes: list[str]) -> Reply:
        try:
            request = self.request.read(body)
            request.notes = notes
            request.timeout = min(request.timeout or seconds, seconds)
            answer = self.work(request)
        except (InputError, MissingExtraError) as error:
            return problem(HTTPStatus.UNPROCESSABLE_ENTITY, "invalid", error)
        except TimeoutError as error:
            return out_of_time(error)
        except SolverError as error:
            return problem(HTTPStatus.SERVICE_UNAVAILABLE, "error", error)
        except MemoryError:
            return problem(HTTPStatus.SERVICE_UNAVAILABLE, "error", "there is not enough memory")
        return answer if isinstance(answer, Reply) else json_reply(answer)
