"""The items of a batch, read on demand or as they arrive."""

import threading
from collections import deque
from collections.abc import Iterator
from typing import Generic, TypeVar

Item = TypeVar("Item")


class Feed(Generic[Item]):
    """Reads items when asked. An error in reading is kept until the earlier items are answered."""

    def __init__(self, items: Iterator[Item]) -> None:
        self.ready: deque[Item] = deque()
        self.ended = False
        self.error: BaseException | None = None
        self._items = items

    def want(self, count: int) -> None:
        """Have `count` items ready, as far as that needs no waiting on a slow producer."""
        while not self.ended and len(self.ready) < count:
            self._read_one()

    def close(self) -> None:
        self.ended = True

    def _read_one(self) -> None:
        try:
            self.ready.append(next(self._items))
        except StopIteration:
            self.ended = True
        except Exception as error:
            self.error = error
            self.ended = True


class LiveFeed(Feed[Item]):
    """Reads on a thread of its own, and sets `arrived` for each item and for the end."""

    def __init__(self, items: Iterator[Item], arrived: threading.Event) -> None:
        super().__init__(items)
        self._arrived = arrived
        self._wanted = 2
        self._room = threading.Event()
        # A daemon, because nothing can wake a thread that waits on a silent pipe.
        threading.Thread(target=self._read_all, daemon=True).start()

    def want(self, count: int) -> None:
        self._wanted = count
        self._room.set()

    def close(self) -> None:
        super().close()
        self._room.set()

    def _read_all(self) -> None:
        while not self.ended:
            if len(self.ready) < self._wanted:
                self._read_one()
                self._arrived.set()
            else:
                self._room.wait()
                self._room.clear()
