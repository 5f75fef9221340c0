"""Describes the library's functions and classes as data: python -m tests.support.interface"""

import inspect
import json

import gridwright
from gridwright import boggle, errors, sudoku
from gridwright.sudoku import variants
from tests.support.surface import CLASHING, MADE_BY_USERS, SEVERAL, member_names
from tests.support.web import CLASSIC, rows

PROTOCOL_METHODS = ("__contains__", "__getitem__", "__iter__", "__len__")


def exports():
    for module in (gridwright, sudoku, boggle, variants):
        yield from ((f"{module.__name__}.{key}", getattr(module, key)) for key in module.__all__)
    for key, value in vars(errors).items():
        if inspect.isclass(value) and issubclass(value, Exception):
            yield f"gridwright.errors.{key}", value


def handed_to_a_rule():
    """These have no public name: a user's own rule meets them as arguments."""
    seen = {}

    class Witness:
        def add_clauses(self, encoder):
            seen.update(encoder=encoder, formula=encoder.formula, geometry=encoder.geometry)

        def check(self, grid, geometry):
            return True

        def draw(self, sheet):
            seen.update(sheet=sheet)

    puzzle = sudoku.Puzzle([[0] * 4] * 4, rules=[Witness()])
    sudoku.encode(puzzle)
    sudoku.to_svg(puzzle)
    return seen


def parts_of_results():
    """These have no public name either: they are reached through a result."""
    wrong_entry = sudoku.Puzzle(rows(CLASSIC), entries=rows(f"..1{'.' * 78}"))
    words = boggle.Dictionary(["cat"])
    player = boggle.judge("ca/ts", [["cat"]], words).players[0]
    return {
        "Diagnosis.clashes[0]": sudoku.check(CLASHING).clashes[0],
        "Diagnosis.fixes[0]": sudoku.check(SEVERAL).fixes[0],
        "Explanation.mistakes[0]": sudoku.hint(wrong_entry).mistakes[0],
        "Found.check()": boggle.solve("ca/ts", words).check("cat"),
        "Round.players[0]": player,
        "Round.players[0].words[0]": player.words[0],
    }


def default_of(parameter):
    return [] if parameter.default is parameter.empty else [repr(parameter.default)]


def parameters(function):
    """Each as `name kind default`, where a required one has no default."""
    return [
        f"{each.name} {each.kind.name}"
        + ("" if each.default is each.empty else f" {each.default!r}")
        for each in inspect.signature(function).parameters.values()
        if each.name != "self" and not each.name.startswith("_")
    ]


def describe_class(kind, instance=None):
    held = {key for key in getattr(instance, "__dict__", ()) if not key.startswith("_")}
    members = sorted(member_names(kind) | held)
    methods = [key for key in members if callable(getattr(kind, key, None))]
    description = {
        "members": members + [key for key in PROTOCOL_METHODS if hasattr(kind, key)],
        "methods": {key: parameters(getattr(kind, key)) for key in methods},
        "bases": [base.__name__ for base in kind.__mro__[1:-1] if is_nameable(base)],
    }
    if issubclass(kind, tuple):
        description["unpacks_as"] = list(kind._fields)
    if kind in MADE_BY_USERS or kind.__name__ in variants.__all__:
        description["parameters"] = parameters(kind)
    return description


def is_nameable(kind):
    return kind.__module__ in ("builtins", "gridwright.errors")


def interface():
    described = {}
    for name, value in exports():
        if inspect.isclass(value):
            described[name] = describe_class(value)
        elif callable(value):
            described[name] = {"parameters": parameters(value)}
    for name, value in (handed_to_a_rule() | parts_of_results()).items():
        described[name] = describe_class(type(value), value)
    return described


if __name__ == "__main__":
    entries = (f"{json.dumps(name)}: {json.dumps(value)}" for name, value in interface().items())
    print("{", ",\n".join(entries), "}", sep="\n")
