"""A board as an address of the web page, which opens it ready to play."""

from base64 import urlsafe_b64encode
from urllib.parse import urlencode

from gridwright._drawing.qr import qr_code
from gridwright._drawing.shapes import Bitmap
from gridwright.boggle.found import Found
from gridwright.boggle.game import Game, settings
from gridwright.boggle.model.languages import language_named
from gridwright.boggle.model.rules import RULES
from gridwright.errors import LimitError, OnNote


def code_of(found: Found, site: str | None, name: str, on_note: OnNote | None) -> Bitmap | None:
    """Hints on another game than the printed one would be wrong, so such a board gets no code."""
    if site is None:
        return None
    reason = _obstacle(found._game)
    if reason is None:
        try:
            return qr_code(_address(found, site))
        except LimitError as error:
            reason = error.reason
    if on_note:
        on_note(f"{name} has no QR code: {reason}")
    return None


def _obstacle(game: Game) -> str | None:
    dictionary, name = game.dictionary, game.rules.name
    if dictionary._bundled_as not in ("", "common"):
        return "an address cannot hold a word list of your own"
    if game.language != language_named(dictionary.language):
        return "an address cannot hold kept letters"
    if name not in RULES or (usual := settings(dictionary, rules=name)).rules != game.rules:
        return "an address cannot hold house rules"
    return None if usual.q == game.q else "an address cannot hold a Q mode"


def _address(found: Found, site: str) -> str:
    """Keys that have their defaults are left out."""
    game, hidden = found._game, ",".join(found.board.hidden).encode()
    keys = {
        "board": str(found.board),
        "language": game.language.code != "en" and game.language.code,
        "rules": game.rules.name != "classic" and game.rules.name,
        "common": int(game.dictionary._bundled_as == "common"),
        "min_length": game.min_length != game.rules.min_length and game.min_length,
        "hidden": urlsafe_b64encode(hidden).decode().rstrip("="),
        "play": 1,
    }
    query = urlencode({key: value for key, value in keys.items() if value}, safe="/")
    return f"{site}#boggle?{query}"
