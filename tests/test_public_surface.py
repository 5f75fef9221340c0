"""A program written against one release keeps working in the next."""

from pathlib import Path

from gridwright import boggle, sudoku
from tests.support.surface import surface

HERE = Path(__file__).parent


def test_nothing_disappears_and_nothing_appears_by_accident():
    promised = set((HERE / "public_surface.txt").read_text().splitlines())
    present = set(surface())
    assert sorted(promised - present) == [], "these were promised, and are gone"
    assert sorted(present - promised) == [], "add these to public_surface.txt, or make them private"


def test_the_reference_names_every_export():
    reference = (HERE.parent / "docs" / "library.md").read_text()
    exports = *sudoku.__all__, *boggle.__all__
    assert [name for name in exports if f"`{name}" not in reference] == []
