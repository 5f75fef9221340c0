"""Work that runs elsewhere: a call in a process that can be killed, and an ordered parallel map.

`worker.Worker` is the first and `Workers` the second. Only `processes` knows the platform.
"""

from gridwright._workers.parallel_map import Workers
from gridwright._workers.processes import usable_cores

__all__ = ["Workers", "usable_cores"]
