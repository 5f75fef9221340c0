"""An ordered parallel map over threads, processes or any executor."""

from gridwright._workers.workers import Workers, usable_cores

__all__ = ["Workers", "usable_cores"]
