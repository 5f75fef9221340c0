"""The items of a batch, read on demand or as they arrive."""

import threading
from collections import deque
from collections.abc import Callable, Iterator
from typing import Generic, TypeVar

Item = TypeVar("Item")


class Feed(Generic[Item]):
    """Reads items when asked. An error in reading is kept until the earlier items are answered."""

    def __init__(self, items: Iterator[Item], weight: Callable[[Item], int]) -> None:
        self.ready: deque[Item] = deque()
        self.ended = False
        self.error: BaseException | None = None
        self._items = items
        self._weight = weight
        self._wanted = self._weight_read = self._weight_taken = 0

    def want(self, weight: int = 0) -> None:
        """Have two items or more ready, past this weight, unless that means waiting for them."""
        self._wanted = weight
        while not self.ended and self._has_room():
            self._read_one()

    def take(self) -> Item:
        item = self.ready.popleft()
        self._weight_taken += self._weight(item)
        return item

    def close(self) -> None:
        self.ended = True

    def _has_room(self) -> bool:
        return len(self.ready) < 2 or self._weight_read - self._weight_taken <= self._wanted

    def _read_one(self) -> None:
        try:
            item = next(self._items)
            self._weight_read += self._weight(item)
            self.ready.append(item)
        except StopIteration:
            self.ended = True
        except Exception as error:
            self.error = error
            self.ended = True


class LiveFeed(Feed[Item]):
    """Reads on a thread of its own, and sets `arrived` for each item and for the end."""

    def __init__(
        self, items: Iterator[Item], weight: Callable[[Item], int], arrived: threading.Event
    ) -> None:
        super().__init__(items, weight)
        self._arrived = arrived
        self._room = threading.Event()
        # A daemon, because nothing can wake a thread that waits on a silent pipe.
        threading.Thread(target=self._read_all, daemon=True).start()

    def want(self, weight: int = 0) -> None:
        self._wanted = weight
        self._room.set()

    def close(self) -> None:
        super().close()
        self._room.set()

    def _read_all(self) -> None:
        while not self.ended:
            if self._has_room():
                self._read_one()
                self._arrived.set()
            else:
                self._room.wait()
                self._room.clear()
