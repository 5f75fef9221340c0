"""The base64 form of lz-string, which links use: LZW over UTF-16 units, six bits a character.

Codes are written lowest bit first, and widen as the table grows. Code 0 is followed by a new unit
of 8 bits, code 1 by one of 16, and code 2 ends the text.
"""

from collections.abc import Iterator
from string import ascii_lowercase, ascii_uppercase, digits

_ALPHABET = ascii_uppercase + ascii_lowercase + digits + "+/"
_REVERSED = {symbol: int(f"{value:06b}"[::-1], 2) for value, symbol in enumerate(_ALPHABET)}
_END = 2
_FIRST_ENTRY = 3


class _Bits:
    def __init__(self, payload: str) -> None:
        self._symbols = iter(payload)
        self._held = self._count = 0

    def take(self, count: int) -> int:
        while self._count < count:
            symbol = next(self._symbols, "=")
            if symbol not in _REVERSED:
                raise ValueError("it is cut short" if symbol == "=" else f"it holds {symbol!r}")
            self._held |= _REVERSED[symbol] << self._count
            self._count += 6
        value = self._held & ((1 << count) - 1)
        self._held >>= count
        self._count -= count
        return value


def decompress(payload: str, most_units: int) -> str:
    """Raises ValueError if the payload is damaged, and OverflowError if its text is too long."""
    bits, text = _Bits(payload), bytearray()
    table, previous = [b""] * _FIRST_ENTRY, b""
    while (code := bits.take((len(table) - (not previous)).bit_length())) != _END:
        if code < _END:
            piece = bits.take(8 << code).to_bytes(2)
            table.append(piece)
        elif code < len(table):
            piece = table[code]
        elif code == len(table) and previous:
            piece = previous + previous[:2]
        else:
            raise ValueError("it does not decompress")
        if previous:
            table.append(previous + piece[:2])
        text += piece
        if len(text) > 2 * most_units:
            raise OverflowError
        previous = piece
    return text.decode("utf-16-be", "replace")


def compress(text: str) -> str:
    bits = "".join(f"{value:0{width}b}"[::-1] for value, width in _codes(text))
    bits += "0" * (6 - len(bits) % 6)
    payload = "".join(_ALPHABET[int(bits[at : at + 6], 2)] for at in range(0, len(bits), 6))
    return payload + "=" * (-len(payload) % 4)


def _codes(text: str) -> Iterator[tuple[int, int]]:
    """Each value to write, with its width in bits."""
    data = text.encode("utf-16-be", "replace")
    table: dict[bytes, int] = {}
    start, previous = 0, b""
    while True:
        width = (len(table) + _FIRST_ENTRY - (not previous)).bit_length()
        if start == len(data):
            yield _END, width
            return
        end = start + 2
        unit = data[start:end]
        if is_new := unit not in table:
            table[unit] = len(table) + _FIRST_ENTRY
        if previous:
            table[previous + unit] = len(table) + _FIRST_ENTRY
        if is_new:
            wide = int(unit[0] > 0)
            yield from ((wide, width), (int.from_bytes(unit), 8 << wide))
        else:
            while end < len(data) and data[start : end + 2] in table:
                end += 2
            yield table[data[start:end]], width
        start, previous = end, data[start:end]
