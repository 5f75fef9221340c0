"""The packages that the lists come from, and the files that they go to."""

import lzma
import subprocess
import tarfile
import tomllib
from collections.abc import Sequence
from pathlib import Path

HERE = Path(__file__).parent
LISTS = HERE.parents[1] / "src" / "gridwright" / "boggle" / "word_lists" / "bundled"
NOTICES = LISTS / "licences"
SYSTEM_LICENCES = Path("/usr/share/common-licenses")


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


def scowl_words(share: Path, kinds: str, level: int) -> set[str]:
    """SCOWL's levels say how common a word is, from 10 to 95."""
    files = (share / "dict" / "scowl").glob(f"*-{kinds}.*")
    texts = (file.read_text("utf-8") for file in files if int(file.suffix[1:]) <= level)
    return {word for text in texts for word in text.split()}


def labelled(code: str, kind: str) -> list[str]:
    """One of the lists in labels.toml."""
    labels = tomllib.loads((HERE / "labels.toml").read_text("utf-8"))
    return labels[code].get(kind, "").split()


def load(name: str) -> list[str]:
    return lzma.decompress((LISTS / f"{name}.txt.xz").read_bytes()).decode().split()


def save(name: str, words: Sequence[str]) -> None:
    text = "".join(f"{word}\n" for word in words)
    (LISTS / f"{name}.txt.xz").write_bytes(lzma.compress(text.encode()))
    print(f"{name}: {len(words):,} words")


def save_notice(name: str, *files: Path) -> None:
    (NOTICES / f"{name}.txt").write_bytes(b"\n".join(file.read_bytes() for file in files))
