"""Rules in words for players, and as data for an editor."""

import json
from itertools import islice
from random import Random

import pytest

from gridwright import sudoku
from gridwright.sudoku import variants as v
from tests.support.variants import blank, random_rules

EXAMPLE_OF_KIND = {
    "cell": [0, 0],
    "outside": [-1, 0],
    "cells": [[0, 0], [0, 1]],
    "path": [[0, 0], [0, 1], [0, 2]],
    "pair": [[0, 0], [0, 1]],
    "square": [[0, 0], [0, 1], [1, 0], [1, 1]],
    "groups": [[[0, 0], [0, 1], [1, 0], [1, 1]]],
    "number": 3,
    "digits": [1, 2],
    "digit_sets": [[1, 2], [3, 4]],
    "number_pairs": [[1, 2]],
}


@pytest.mark.parametrize("name", v.RULES)
def test_an_editor_can_make_a_rule_from_its_description(name):
    description = json.loads(json.dumps(v.describe(v.RULES[name])))
    rule = {"rule": description["rule"]}
    for field in description["fields"]:
        if field["required"]:
            choices = field.get("choices")
            rule[field["name"]] = choices[-1] if choices else EXAMPLE_OF_KIND[field["kind"]]
    puzzle = sudoku.parse(json.dumps({"puzzle": [[0] * 4] * 4, "rules": [rule]}))
    assert [type(made).__name__ for made in puzzle.rules] == [name]


def test_every_class_has_a_sentence_of_its_own():
    assert len({kind.says for kind in v.RULES.values()}) == len(v.RULES)
    for name in v.RULES:
        for rule in islice(random_rules(name, Random(1), 6), 5):
            assert rule.sentence(6)[0].isupper()
            assert rule.sentence(6).endswith(".")


@pytest.mark.parametrize(
    ("rule", "size", "words"),
    [
        (v.Whisper("r1c1 r1c2"), 9, "a green line differ by at least 5"),
        (v.Whisper("r1c1 r1c2", 4), 9, "an orange line differ by at least 4"),
        (v.Lockout("r1c1 r1c2"), 6, "differ by at least 3"),
        (v.Sandwich("r0c1", 5), 6, "between the 1 and the 6"),
        (v.XSum("r0c1", 5, direction="DR"), 6, "of its diagonal"),
        (v.EntropicLine("r1c1 r1c2"), 6, "1/2, 3/4, 5/6"),
        (v.AntiSum(7), 9, "never add up to 7."),
        (v.NonConsecutive(exempt=["r1c1 r1c2"]), 9, "unless a mark"),
        (v.Regions([]), 9, "no boxes"),
    ],
    ids=str,
)
def test_a_sentence_gives_the_numbers_that_the_picture_lacks(rule, size, words):
    assert words in rule.sentence(size)


def test_like_rules_are_explained_once():
    puzzle = blank(4, v.Odd("r1c1"), v.AntiKing(), v.Odd("r2c2"))
    assert v.sentences(puzzle) == [v.Odd.says, v.AntiKing.says]
