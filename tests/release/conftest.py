"""Each folder here holds what one release promised and wrote. Its files are never edited."""

from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def release():
    return Path(__file__).parent / "f49bc0f"
