"""Derives the bundled word lists and their notices from pinned Debian and npm packages.

Run on Debian 12, with npm and hunspell installed:  python tools/word_lists/derive.py
"""

import gzip
import json
import lzma
import os
import re
import subprocess
import tarfile
import tempfile
import unicodedata
from collections.abc import Iterable
from pathlib import Path

HERE = Path(__file__).parent
LISTS = HERE.parents[1] / "src" / "gridwright" / "boggle" / "word_lists" / "bundled"
NOTICES = LISTS / "licences"
SYSTEM_LICENCES = Path("/usr/share/common-licenses")

# SCOWL's levels say how common a word is: 40 ends the small dictionaries, 80 the word-game ones.
COMMON_LEVEL = 40
GAME_LEVEL = 80


def debian_package(name: str, version: str, folder: Path) -> Path:
    subprocess.run(["apt-get", "download", "-qq", f"{name}={version}"], cwd=folder, check=True)
    archive = next(folder.glob(f"{name}_*.deb"))
    subprocess.run(["dpkg-deb", "--extract", archive, folder / name], check=True)
    return folder / name / "usr" / "share"


def npm_package(name: str, version: str, folder: Path) -> Path:
    subprocess.run(["npm", "pack", "--silent", f"{name}@{version}"], cwd=folder, check=True)
    with tarfile.open(folder / f"{name}-{version}.tgz") as archive:
        archive.extractall(folder / name, filter="data")
    return folder / name / "package"


def kept_list(name: str) -> list[str]:
    lines = (HERE / name).read_text(encoding="utf-8").splitlines()
    return [word for line in lines if not line.startswith("#") for word in line.split()]


def save(name: str, words: Iterable[str]) -> None:
    composed = (unicodedata.normalize("NFC", word) for word in words)
    playable = sorted({word for word in composed if word.isalpha() and len(word) > 1})
    text = "".join(f"{word}\n" for word in playable)
    (LISTS / f"{name}.txt.xz").write_bytes(lzma.compress(text.encode()))
    print(f"{name}: {len(playable):,} words")


def save_notice(name: str, *files: Path) -> None:
    (NOTICES / f"{name}.txt").write_bytes(b"\n".join(file.read_bytes() for file in files))


def english(folder: Path) -> None:
    share = debian_package("scowl", "2020.12.07-2", folder)

    def up_to(level: int) -> set[str]:
        files = (share / "dict" / "scowl").glob("*-words.*")
        texts = (file.read_text("utf-8") for file in files if int(file.suffix[1:]) <= level)
        words = {word for text in texts for word in text.split() if word.islower()}
        return words.union(kept_list("english-added.txt")) - set(kept_list("english-dropped.txt"))

    unfit = re.compile("|".join(kept_list("english-not-for-children.txt")))
    save("en", up_to(GAME_LEVEL))
    save("en-common", (word for word in up_to(COMMON_LEVEL) if not unfit.fullmatch(word)))
    save_notice("en", share / "doc" / "scowl" / "copyright")


def french(folder: Path) -> None:
    package = npm_package("an-array-of-french-words", "2.0.0", folder)
    save("fr", json.loads((package / "index.json").read_bytes()))
    save_notice("fr", package / "license")


def spanish(folder: Path) -> None:
    """The game list has no accents, so a spelling dictionary puts back those that it knows."""
    package = npm_package("an-array-of-spanish-words", "2.0.0", folder)
    share = debian_package("hunspell-es", "1:7.5.0-1", folder)
    words = json.loads((package / "index.json").read_bytes())
    checked = subprocess.run(
        ["hunspell", "-i", "utf-8", "-d", share / "hunspell" / "es_ES", "-G"],
        input="".join(f"{form}\n" for word in words for form in accented_forms(word)),
        stdout=subprocess.PIPE,
        encoding="utf-8",
        env={**os.environ, "LC_ALL": "C.UTF-8"},
        check=True,
    )
    correct = set(checked.stdout.split())
    save("es", (form for word in words for form in correct & accented_forms(word) or [word]))
    copyrights = (share / "doc" / "hunspell-es" / "copyright").read_text("utf-8").split("\n\n")
    credit = folder / "hunspell-es.txt"
    credit.write_text(next(part for part in copyrights if "dictionaries/es/*" in part) + "\n")
    save_notice("es", package / "license", credit, SYSTEM_LICENCES / "MPL-1.1")


def accented_forms(word: str) -> set[str]:
    """The word with at most one acute accent, and with or without a diaeresis."""
    acute = dict(zip("aeiou", "áéíóú", strict=True))
    stems = {word, re.sub("gu(?=[ei])", "gü", word)}
    return stems | {
        stem[:at] + acute[letter] + stem[at + 1 :]
        for stem in stems
        for at, letter in enumerate(stem)
        if letter in acute
    }


def german(folder: Path) -> None:
    data = debian_package("tanglet-data", "1.6.3-2", folder) / "tanglet" / "gamedata" / "de"
    lines = gzip.decompress((data / "words").read_bytes()).decode().splitlines()
    # A line is a folded key, then the true spellings unless the key in lower case is the only one.
    entries = map(str.split, lines)
    save("de", (word for key, *spellings in entries for word in spellings or [key.lower()]))
    save_notice("de", data / "language.ini", SYSTEM_LICENCES / "CC0-1.0")


def portuguese(folder: Path) -> None:
    share = debian_package("wportuguese", "20220621-1", folder)
    words = (share / "dict" / "portuguese").read_text("utf-8").splitlines()
    # Capitals mark names; units and Roman numerals show by their lack of a vowel, or by an x or v.
    is_word = re.compile(r"(?![xvi]+$)(?=.*[aeiouáéíóúâêôãõà])|vi$|vivi$").match
    save("pt", (word for word in words if word.islower() and is_word(word)))
    save_notice("pt", share / "doc" / "wportuguese" / "copyright", SYSTEM_LICENCES / "MPL-1.1")


def main() -> None:
    NOTICES.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        english(folder)
        french(folder)
        spanish(folder)
        german(folder)
        portuguese(folder)


if __name__ == "__main__":
    main()
