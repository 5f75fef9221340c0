"""A plain recursive Boggle solver, independent of the package."""

from math import prod
from string import ascii_lowercase

CLASSIC_POINTS = {3: 1, 4: 1, 5: 2, 6: 3, 7: 5}
RUZZLE_VALUES = {
    letter: value
    for value, letters in {
        1: "aeilnorst", 2: "du", 3: "gm", 4: "bcfhpvwy", 5: "k", 8: "xz", 10: "jq"
    }.items()
    for letter in letters
}  # fmt: skip


def prefixes_of(words):
    return {word[:end] for word in words for end in range(1, len(word) + 1)}


def readings(rows, words, *, q="qu", alphabet=ascii_lowercase, prefixes=None):
    """Every way to spell a word: a list of (cell, the letters that its tile gave)."""
    prefixes = prefixes or prefixes_of(words)
    faces = {"#": [], "?": alphabet, "q": {"qu": ["qu"], "plain": ["q"], "either": ["q", "qu"]}[q]}
    tiles = {
        (r, c): tile.partition(":")[0] for r, row in enumerate(rows) for c, tile in enumerate(row)
    }
    around = {
        (r, c): [
            (r + dr, c + dc) for dr in (-1, 0, 1) for dc in (-1, 0, 1) if (r + dr, c + dc) in tiles
        ]
        for r, c in tiles
    }
    used = set()

    def extend(cell, prefix, steps):
        used.add(cell)
        for letters in faces.get(tiles[cell], [tiles[cell]]):
            if (spelled := prefix + letters) in prefixes:
                longer = [*steps, (cell, letters)]
                if spelled in words:
                    yield spelled, longer
                for following in around[cell]:
                    if following not in used:
                        yield from extend(following, spelled, longer)
        used.remove(cell)

    for cell in tiles:
        yield from extend(cell, "", [])


def find_words(rows, words, *, min_length=3, **options):
    """Each word on the board, with the list of its paths. `words` is a set."""
    found = {}
    for word, steps in readings(rows, words, **options):
        if len(word) >= min_length:
            found.setdefault(word, []).append(tuple(cell for cell, _ in steps))
    return found


def classic_points(words):
    return sum(CLASSIC_POINTS.get(max(len(word), 3), 11) for word in words)


def ruzzle_points(rows, steps):
    bonuses = [rows[r][c].partition(":")[2] for (r, c), _ in steps]
    letters = sum(
        RUZZLE_VALUES[letter] * {"dl": 2, "tl": 3}.get(bonus, 1)
        for (_, spelled), bonus in zip(steps, bonuses, strict=True)
        for letter in spelled
    )
    length = sum(len(spelled) for _, spelled in steps)
    factor = prod({"dw": 2, "tw": 3}.get(bonus, 1) for bonus in bonuses)
    return letters * factor + 5 * max(0, length - 4)


def random_words(random, letters, count, longest):
    return {"".join(random.choices(letters, k=random.randint(1, longest))) for _ in range(count)}


def random_board(random, tiles, height, width):
    return [random.choices(tiles, k=width) for _ in range(height)]
