"""Stands in for Pyodide's event loop, which takes asyncio."""

# A snapshot is refused unless Python holds the same objects of JavaScript as it usually does.
from pyodide_js._api import scheduleCallback  # noqa: F401


def _initialize_event_loop() -> None:
    pass
