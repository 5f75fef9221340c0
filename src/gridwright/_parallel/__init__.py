"""An ordered parallel map over threads, processes or any executor."""

from gridwright._parallel.workers import Workers, usable_cores

__all__ = ["Workers", "usable_cores"]
