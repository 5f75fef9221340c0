"""Records as lines of JSON."""

from collections.abc import Mapping


def json_line(record: Mapping[str, object]) -> str:
    """Letters stay readable, unless the record holds a character that could drive a terminal."""
    from json import dumps  # not at start-up

    text = dumps(record, ensure_ascii=False)
    return (text if text.isprintable() else dumps(record)) + "\n"
