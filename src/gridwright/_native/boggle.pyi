from collections.abc import Callable, Mapping, Sequence

FOREIGN_LETTER: int
ANY_LETTER: int

_Letters = Sequence[int]
_Tile = tuple[_Letters, bool]
_Path = tuple[tuple[int, int], ...]

def fingerprint(data: bytes, /) -> int: ...
def word_codes(text: bytes, /) -> list[int]: ...

class WordList:
    def __init__(self, text: bytes, folding: Mapping[int, _Letters], /) -> None: ...
    @property
    def skipped(self) -> tuple[int, int, int, int, int]:
        """Comments, phrases, other lines that are not words, words too long, and repeats."""
    def merged(self) -> bytes:
        """A line for each spelling that folds as another does: the one kept, a space, and it."""

class Trie:
    def __init__(self, words: WordList, label: str, /) -> None: ...
    @staticmethod
    def load(size: int, read_into: Callable[[memoryview], object], /) -> Trie | None: ...
    def save(self, write: Callable[[memoryview], object], /) -> None: ...
    @property
    def label(self) -> str: ...
    def __len__(self) -> int: ...
    def spellings(self) -> bytes: ...
    def spelling(self, word: _Letters, /) -> str | None: ...

class Board:
    def __init__(
        self,
        rows: int,
        columns: int,
        tiles: Sequence[_Tile],
        bonus_of_tile: Sequence[tuple[int, int]],
        cells: bytes,
        /,
    ) -> None: ...

class Layout:
    def __init__(self, board: Board, /) -> None: ...

class Paths:
    def __init__(self, layout: Layout, word: _Letters, /) -> None: ...
    def take(self, most: int, seconds: float, /) -> tuple[_Path, ...]: ...
    def skip(self, most: int, seconds: float, /) -> int: ...

class Answer:
    def __len__(self) -> int: ...
    def points(self) -> list[int]: ...
    def total(self) -> int: ...

class Game:
    def __init__(
        self,
        trie: Trie,
        min_length: int,
        points_by_length: Sequence[int],
        letter_values: Sequence[int],
        folding: Mapping[int, _Letters],
        lone_q: _Tile,
        size: tuple[int, int],
        /,
    ) -> None: ...
    def score(self, board: Board, threads: int, seconds: float, /) -> tuple[int, int]: ...
    def score_line(self, line: bytes, seconds: float, /) -> tuple[int, int] | None: ...
    def score_lines(self, text: bytes, /) -> tuple[bytes, list[tuple[int, int]]]:
        """The records, and for each line declined its index and its offset in the records."""
    def score_buffer(
        self, data: bytes | memoryview, shape: Sequence[int], counts: object, points: object, /
    ) -> list[tuple[int, str]]:
        """Fills two buffers of int64, and returns the boards declined, as text."""
    def solve(self, board: Board, threads: int, seconds: float, /) -> Answer: ...
    def spellings(self, answer: Answer, /) -> bytes: ...
    def best_paths(
        self, layout: Layout, answer: Answer, indexes: Sequence[int], seconds: float, /
    ) -> tuple[_Path, ...]: ...
    def best_paths_as_json(
        self, layout: Layout, answer: Answer, indexes: Sequence[int], seconds: float, /
    ) -> list[str]: ...
    def trace(
        self, layout: Layout, word: _Letters, seconds: float, /
    ) -> tuple[int, _Path] | None: ...

class Annealer:
    def __init__(
        self,
        game: Game,
        size: tuple[int, int],
        tiles: Sequence[_Tile],
        weights: Sequence[float],
        fixed_cells: Sequence[int],
        dice: Sequence[Sequence[int]],
        by_words: bool,
        target: int,
        avoided: Game | None,
        avoided_tiles: Sequence[_Tile],
        /,
    ) -> None: ...
    def run(
        self,
        number: int,
        seed: int,
        steps: int,
        hot: float,
        cold: float,
        start: Sequence[int],
        seconds: float,
        /,
    ) -> None: ...
    def best(self) -> tuple[list[int], int, int] | None:
        """The cells, words and points of the best board so far."""
    @property
    def steps(self) -> int: ...
    @property
    def reached_target(self) -> bool: ...
