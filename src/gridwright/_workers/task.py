"""What a worker does with a task, wherever it runs."""

import pickle
import time
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from gridwright._deadline import check_cancelled

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")

Finished = tuple[list[Outcome], Exception | None, float]
"""The outcomes up to the first error, that error, and the seconds taken."""

_MOST_KEPT = 4
_kept_functions: dict[str, Callable[[Any], Any]] = {}


def run_chunk(function: Callable[[Item], Outcome], chunk: Sequence[Item]) -> Finished[Outcome]:
    outcomes: list[Outcome] = []
    start = time.perf_counter()
    try:
        for item in chunk:
            check_cancelled()
            outcomes.append(function(item))
    except Exception as error:
        return outcomes, error, time.perf_counter() - start
    return outcomes, None, time.perf_counter() - start


def run_remotely(key: str, pickled: bytes | None, chunk: Sequence[Any]) -> Finished[Any] | None:
    """Run with the function that this process keeps under `key`; None if it must be sent."""
    function = _kept_functions.get(key)
    if function is None:
        if pickled is None:
            return None
        function = _kept_functions[key] = pickle.loads(pickled)
        for stale in list(_kept_functions)[:-_MOST_KEPT]:
            _kept_functions.pop(stale, None)
    return run_chunk(function, chunk)
