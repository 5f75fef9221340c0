"""The frozen files of the first release, and a comparison that allows additions."""

import json
from pathlib import Path

RELEASE = Path(__file__).parents[1] / "release" / "f49bc0f"


def pinned(name):
    return [json.loads(line) for line in (RELEASE / name).read_text("utf-8").splitlines()]


def without_additions(present, released):
    """Today's JSON value, less the keys that the released one lacks at any depth."""
    if isinstance(present, dict) and isinstance(released, dict):
        shared = present.keys() & released.keys()
        return {key: without_additions(present[key], released[key]) for key in shared}
    if isinstance(present, list) and isinstance(released, list) and len(present) == len(released):
        return list(map(without_additions, present, released))
    return present
