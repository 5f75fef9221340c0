"""The application: the page's files, and a route for each operation."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from http import HTTPStatus
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

import gridwright
from gridwright.errors import quote
from gridwright.web.description import described
from gridwright.web.guard import Intake, RefusedError, response
from gridwright.web.job import Job
from gridwright.web.queues import Queues
from gridwright.web.replies import Reply, problem
from gridwright.web.routes import ROUTES

_STATIC = Path(__file__).with_name("static")


def create_app(jobs: int, seconds: float) -> FastAPI:
    """`jobs` slow requests run at once, and each may take `seconds`."""
    queues, intake = Queues(jobs), Intake(seconds)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        warming = asyncio.create_task(queues.warm_up())
        try:
            yield
        finally:
            warming.cancel()
            await asyncio.wait([warming])
            queues.close()

    def endpoint(path: str) -> Callable[[Request], Awaitable[Response]]:
        async def answer(request: Request) -> Response:
            job = Job(path, await intake.read(request), seconds)
            if queues.is_instant(job):
                return response(job.answer())
            with intake.holding(job.body):
                return response(await _while_wanted(queues.answer(job), request))

        return answer

    app = FastAPI(
        title="Gridwright",
        version=gridwright.__version__,
        description="Sudoku and Boggle. Each route is named for the command that does the same.",
        lifespan=lifespan,
        # These two pages would load scripts from the internet.
        docs_url=None,
        redoc_url=None,
        exception_handlers=dict.fromkeys(
            (HTTPException, RefusedError, ClientDisconnect, Exception), _explain
        ),
    )
    for path, operation in ROUTES.items():
        app.add_api_route(
            path,
            endpoint(path),
            methods=["POST"],
            response_class=Response if operation.media_types else JSONResponse,
            **described(path, operation),
        )
    # Some systems call scripts plain text, and a browser would then refuse them.
    mimetypes.add_type("text/javascript", ".js")
    app.add_route("/", _page)
    app.mount("/static", StaticFiles(directory=_STATIC))
    return app


async def _page(_: Request) -> Response:
    return FileResponse(_STATIC / "index.html")


async def _while_wanted(work: Awaitable[Reply], request: Request) -> Reply:
    """Work stops when its client leaves, which is all that a request can still say."""
    working, leaving = asyncio.ensure_future(work), asyncio.ensure_future(request.receive())
    try:
        await asyncio.wait([working, leaving], return_when=asyncio.FIRST_COMPLETED)
        if not working.done():
            raise ClientDisconnect
        return working.result()
    finally:
        working.cancel()
        leaving.cancel()


async def _explain(request: Request, error: Exception) -> Response:
    match error:
        case RefusedError():
            return response(error.reply)
        case ClientDisconnect():
            return response(problem(HTTPStatus.BAD_REQUEST, "invalid", "the client left"))
        case HTTPException():
            asked = f"{request.method} {quote(request.url.path)}"
            cause = f"{asked}: {error.detail.lower()}; /openapi.json lists the routes"
            refusal = response(problem(error.status_code, "invalid", cause))
            refusal.headers.update(error.headers or {})
            return refusal
    cause = "this is a fault in Gridwright; the server's output has the details"
    return response(problem(HTTPStatus.INTERNAL_SERVER_ERROR, "error", cause))
