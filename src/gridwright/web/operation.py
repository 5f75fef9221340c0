"""What a route does: a body is read as a request, and the library answers it."""

from collections.abc import Callable, Iterable
from http import HTTPStatus
from typing import Annotated, Any, NamedTuple, Self, get_origin

from pydantic import BaseModel, ConfigDict, Field, PrivateAttr, ValidationError

from gridwright.errors import InputError, MissingExtraError, OptionError, SolverError, quote
from gridwright.web.replies import (
    Record,
    Reply,
    Shape,
    json_reply,
    out_of_time,
    problem,
    with_notes,
)

Seed = Annotated[int | None, Field(ge=0, description="The same seed gives the same result.")]


def one_of(choices: Iterable[object]) -> Any:
    """Lists the library's choices in the description. The library itself refuses any other."""
    return Field(json_schema_extra=lambda schema: schema.update(enum=list[Any](choices)))


class Request(BaseModel):
    """Unknown keys are refused, so that none can name a file, a program or a scheduler."""

    model_config = ConfigDict(extra="forbid", strict=True, defer_build=True)

    timeout: float | None = Field(
        None, gt=0, description="Seconds. The default, and the most, is the server's limit."
    )
    _notes: list[str] = PrivateAttr([])

    @classmethod
    def read(cls, body: bytes) -> Self:
        try:
            return cls.model_validate_json(body or b"{}")
        except ValidationError as error:
            raise OptionError(cls._cause(error)) from None

    def note(self, text: str) -> None:
        if text not in self._notes:
            self._notes.append(text)

    def options(self, *names: str) -> dict[str, Any]:
        """These fields and the time limit, as keywords for the library."""
        return {name: getattr(self, name) for name in (*names, "timeout")}

    def is_instant(self) -> bool:
        """Whether the answer is sure to cost less than the trip to a worker."""
        return False

    @classmethod
    def _cause(cls, error: ValidationError) -> str:
        # Of a union's complaints, the deepest are about the forms that may have been meant.
        depth = max(len(fault["loc"]) for fault in error.errors())
        fault, *others = (fault for fault in error.errors() if len(fault["loc"]) == depth)
        if not depth:
            return f"the body must be one JSON object ({fault['msg']})"
        key, *inner = fault["loc"]
        if fault["type"] == "extra_forbidden":
            keys = ", ".join(cls.model_fields)
            return f"{quote(key)} is no key of this request; choose from {keys}"
        place = "".join(f"[{index}]" for index in inner if isinstance(index, int))
        if inner and get_origin(cls.model_fields[str(key)].annotation) is dict:
            place = f"[{quote(inner[0])}]{place}"
        forms = [fault["msg"]]
        if inner and isinstance(inner[-1], str):
            rivals = (other for other in others if other["loc"][:-1] == fault["loc"][:-1])
            forms += [rival["msg"].removeprefix("Input should be ") for rival in rivals]
        return f"{quote(key)}{place}: {' or '.join(dict.fromkeys(forms))}"


class Upload(Request):
    """A file's bytes as the whole body."""

    data: bytes

    @classmethod
    def read(cls, body: bytes) -> Self:
        return cls(data=body, timeout=None)


class Operation(NamedTuple):
    """`reply` is a shape of JSON, or the media types of a file. `slow` skips the quick queue."""

    work: Callable[[Any], Record | Reply]
    request: type[Request]
    reply: type[Shape] | tuple[str, ...] = ()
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
            request._notes = notes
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
