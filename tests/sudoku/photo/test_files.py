"""Image files of every kind, through the library and the commands."""

import json
import re
import struct
import zlib

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageOps
from pillow_heif import register_heif_opener

from gridwright import InputError, sudoku
from tests.support.pictures import drawn, encoded
from tests.support.sudoku import line_of, solves

CLASSIC = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
PICTURE = drawn(CLASSIC, cell=36)

register_heif_opener()


def see_through(ink):
    image = Image.new("RGB", PICTURE.size, ink)
    image.putalpha(ImageOps.invert(PICTURE.convert("L")))
    return image


def png_that_claims(width, height):
    """A header with no pixels behind it: to decode it would be to fail otherwise."""
    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0)
    chunk = struct.pack(">I", 13) + header + struct.pack(">I", zlib.crc32(header))
    return b"\x89PNG\r\n\x1a\n" + chunk + b"\0\0\0\0IDAT"


@pytest.fixture
def photo(tmp_path):
    PICTURE.save(tmp_path / "photo.png")
    return tmp_path / "photo.png"


@pytest.mark.parametrize(
    ("image", "kind"),
    [
        *(
            pytest.param(PICTURE, kind, id=kind)
            for kind in ("WEBP", "GIF", "BMP", "TIFF", "HEIF", "PDF")
        ),
        pytest.param(PICTURE.convert("CMYK"), "JPEG", id="CMYK"),
        pytest.param(see_through("black"), "PNG", id="black on nothing"),
        pytest.param(see_through("white"), "PNG", id="white on nothing"),
        pytest.param(
            Image.fromarray(np.asarray(PICTURE.convert("L"), np.uint16) * 200 + 5000),
            "PNG",
            id="16 bits",
        ),
    ],
)
def test_every_supported_kind_of_file_is_read(image, kind):
    assert line_of(sudoku.scan(encoded(image, kind)).puzzle) == CLASSIC


@pytest.mark.parametrize(
    ("contents", "message"),
    [
        (b"", "this is empty"),
        (CLASSIC.encode(), "not an image of a supported type"),
        (b"\0\0\0\x18ftypheic" + bytes(300), "HEIF image is damaged"),
        (b"\0\0\0\x18ftypavif" + bytes(300), "an AVIF image, which is not supported; save it as"),
        (b"%PDF-1.7", "PDF is damaged"),
        (b"\xff\xd8\xff" + bytes(300), "JPEG image is damaged"),
        (encoded(PICTURE, "JPEG")[:9000], "JPEG image is damaged"),
        (encoded(PICTURE)[:3000], "PNG image is damaged"),
        (png_that_claims(10_000, 10_000), "PNG image is damaged"),
        (png_that_claims(10_001, 10_000), "10001x10000 pixels is past the limit of 100 megapixels"),
        (png_that_claims(90_000, 90_000), "past the limit of 100 megapixels"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_by_name_and_cause(tmp_path, contents, message):
    path = tmp_path / "bad.jpg"
    path.write_bytes(contents)
    with pytest.raises(InputError, match=rf"bad\.jpg: .*{message}"):
        sudoku.scan(path)


def test_scan_prints_a_line_and_shows_the_grid_as_read(run, photo):
    done = run("sudoku", "scan", stdin=photo.read_bytes())
    assert (done.returncode, done.stdout) == (0, CLASSIC + "\n")
    assert "| 5 3 . | . 7 . | . . . |" in done.stderr


def test_a_bad_image_keeps_its_place_among_the_records(run, photo, tmp_path):
    (tmp_path / "bad.png").write_bytes(photo.read_bytes()[:500])
    done = run("sudoku", "scan", "bad.png", "photo.png", "--format", "json", cwd=tmp_path)
    bad, good = map(json.loads, done.stdout.splitlines())
    assert (done.returncode, bad["status"]) == (2, "invalid")
    assert "bad.png: this PNG image is damaged" in done.stderr
    assert line_of(good.pop("puzzle")) == CLASSIC
    assert good == {"id": "photo.png", "status": "unique", "doubtful": [], "corrected": []}


def test_a_marked_grid_warns_and_reads_back(run):
    image = drawn("55" + CLASSIC[2:])
    ImageDraw.Draw(image).ellipse((440, 438, 470, 472), "black")
    done = run("sudoku", "scan", "--format", "grid", stdin=encoded(image))
    assert done.returncode == 1
    assert done.stdout.splitlines()[11].endswith("?|")
    assert re.search(r"Doubtful \(\?\): .*r9c9", done.stderr)
    assert "no solution: 5 is in row 1 twice (r1c1, r1c2)" in done.stderr
    assert line_of(sudoku.parse(done.stdout))[:80] == "55" + CLASSIC[2:80]


def test_solve_takes_an_image_and_shows_the_grid_as_read(run, photo):
    done = run("sudoku", "solve", photo)
    assert solves(done.stdout.strip(), CLASSIC)
    assert "| 5 3 . | . 7 . | . . . |" in done.stderr


def test_without_the_extra_the_message_names_it(run, photo, tmp_path):
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.modules['cv2'] = None")
    done = run("sudoku", "scan", photo, env={"PYTHONPATH": str(tmp_path)})
    assert done.returncode == 2
    assert "needs the extra 'photo'" in done.stderr
