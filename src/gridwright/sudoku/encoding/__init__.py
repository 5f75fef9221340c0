"""A Sudoku as a Boolean formula."""

from gridwright.sudoku.encoding.clauses import (
    SCHEMES,
    Encoding,
    GuardedEncoding,
    encode,
    scheme_named,
)

__all__ = ["SCHEMES", "Encoding", "GuardedEncoding", "encode", "scheme_named"]
