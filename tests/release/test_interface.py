"""Every call that was right for the release is right today."""

import json
from typing import NamedTuple

import pytest

from gridwright import InputError, sudoku
from tests.support.interface import interface
from tests.support.release import RELEASE


class Parameter(NamedTuple):
    name: str
    kind: str
    default: str | None = None

    @property
    def by_place(self):
        return self.kind.startswith("POSITIONAL")

    @property
    def by_name(self):
        return self.kind in ("POSITIONAL_OR_KEYWORD", "KEYWORD_ONLY")


def signature_breaks(released, present):
    before, now = (
        [Parameter(*text.split(" ", 2)) for text in each] for each in (released, present)
    )
    unmatched = list(now)
    for place, old in enumerate(before):
        matches = [
            new
            for new_place, new in enumerate(now)
            if (not old.by_place or (new.by_place and new_place == place))
            and (not old.by_name or (new.by_name and new.name == old.name))
            and (old.by_place or old.by_name or new.kind == old.kind)
        ]
        if not matches:
            yield f"{old.name} is gone, or has moved"
            continue
        unmatched.remove(matches[0])
        if old.default not in (None, matches[0].default):
            yield f"{old.name} was {old.default} by default, and is {matches[0].default}"
    for new in unmatched:
        if new.default is None and (new.by_place or new.by_name):
            yield f"{new.name} is new and required"


def breaks(released, present):
    for part in ("members", "bases"):
        yield from (f"{key} is gone" for key in released.get(part, ()) if key not in present[part])
    if "unpacks_as" in released and released["unpacks_as"] != present.get("unpacks_as"):
        yield f"it no longer unpacks as {released['unpacks_as']}"
    if "parameters" in released:
        yield from signature_breaks(released["parameters"], present["parameters"])
    for key, parameters in released.get("methods", {}).items():
        if key not in present["methods"]:
            yield f"{key} is no longer a method"
        else:
            faults = signature_breaks(parameters, present["methods"][key])
            yield from (f"{key}: {fault}" for fault in faults)


def test_functions_and_classes_take_and_offer_what_they_did():
    released, present = json.loads((RELEASE / "interface.json").read_text()), interface()
    assert sorted(released.keys() - present.keys()) == []
    faults = [
        f"{name}: {why}" for name in released for why in breaks(released[name], present[name])
    ]
    assert not faults, "\n".join(faults)


def test_names_flags_routes_and_keys_stay_in_the_public_surface():
    """test_public_surface.py holds that list to the code."""
    listed = (RELEASE.parents[1] / "public_surface.txt").read_text().splitlines()
    assert sorted(set((RELEASE / "surface.txt").read_text().splitlines()) - set(listed)) == []


def test_an_input_error_holds_its_reason_and_place(tmp_path):
    path = tmp_path / "short.txt"
    path.write_text("# 80 cells\n" + "." * 79 + "1\n")
    with pytest.raises(InputError) as raised:
        list(sudoku.read(path))
    assert (raised.value.source, raised.value.line) == (str(path), 2)
    assert "80" in raised.value.reason


def test_a_status_is_its_word():
    words = ["error", "invalid", "multiple", "none", "solved", "timeout", "unique"]
    assert [sudoku.Status[word.upper()] for word in words] == words


A, B = "a POSITIONAL_OR_KEYWORD", "b KEYWORD_ONLY 1"


@pytest.mark.parametrize(
    ("present", "is_broken"),
    [
        ([A, "c KEYWORD_ONLY None", B], False),
        ([f"{A} 0", "b POSITIONAL_OR_KEYWORD 1"], False),
        ([A], True),
        ([A, "b KEYWORD_ONLY 2"], True),
        ([A, B, "c KEYWORD_ONLY"], True),
        (["c POSITIONAL_OR_KEYWORD 0", f"{A} 0", B], True),
        (["a POSITIONAL_ONLY", B], True),
    ],
)
def test_a_signature_may_grow_but_not_change(present, is_broken):
    assert any(signature_breaks([A, B], present)) == is_broken
