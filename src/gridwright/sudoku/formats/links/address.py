"""The parts of a web address."""

import re
from urllib.parse import unquote


def query_value(address: str, name: str) -> str | None:
    """Percent-decoded, with "+" kept. The query may stand alone, as in `shape=1&bd=...`."""
    found = re.search(rf"(?:^|[?&;]){name}=([^&#]*)", address)
    return unquote(found[1]) if found else None
