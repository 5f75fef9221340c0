import gzip
import io
import lzma
import subprocess
import sys
import unicodedata

import pytest
from hypothesis import given, strategies as st

from gridwright import InputError, LimitError
from gridwright._text import Source

CLEAN = "fête à Noël\n1 2 3\n\nœuf €\n"
SAVED = {
    "utf-8": CLEAN.encode(),
    "utf-8 with a mark": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16 big-endian": ("\ufeff" + CLEAN).encode("utf-16-be"),
    "utf-32": CLEAN.encode("utf-32"),
    "windows-1252": CLEAN.encode("cp1252"),
    "decomposed": unicodedata.normalize("NFD", CLEAN).encode(),
    "crlf": CLEAN.replace("\n", "\r\n").encode(),
    "cr": CLEAN.replace("\n", "\r").encode(),
    "non-breaking spaces": CLEAN.replace(" ", "\u00a0").encode(),
    "no last line end": CLEAN.rstrip().encode(),
    "gzip": gzip.compress(CLEAN.encode()),
    "xz": lzma.compress(CLEAN.encode()),
    "gzip of utf-16": gzip.compress(CLEAN.encode("utf-16")),
    "two gzip members": gzip.compress(CLEAN[:9].encode()) + gzip.compress(CLEAN[9:].encode()),
}


def in_pieces(data, size):
    return Source("x", lambda: (data[at : at + size] for at in range(0, len(data), size)))


@pytest.mark.parametrize("piece", [1, 3, 1000])
@pytest.mark.parametrize("way", SAVED)
def test_every_way_of_saving_reads_the_same_however_it_arrives(way, piece):
    assert in_pieces(SAVED[way], piece).read().decode() == CLEAN


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_needs_no_mark(encoding):
    assert Source.from_bytes(CLEAN.encode(encoding)).read().decode() == CLEAN


def test_utf_16_that_is_too_short_to_recognise_is_read_with_its_charset():
    saved = "cat\n".encode("utf-16-le")
    with pytest.raises(InputError, match="--charset"):
        Source.from_bytes(saved).read()
    assert Source.from_bytes(saved).decoded_as("utf-16-le").read() == b"cat\n"


def test_a_code_page_is_named_in_a_note_and_a_utf_is_not():
    notes = []
    for way in ("utf-8", "utf-16", "windows-1252"):
        Source.from_bytes(SAVED[way], way).decoded_as(on_note=notes.append).read()
    assert len(notes) == 1
    assert all(part in notes[0] for part in ("windows-1252: ", "Windows-1252", "--charset"))


@pytest.mark.parametrize("choice", [{"charset": "cp1251"}, {"code_page": "Windows-1251"}])
def test_another_code_page_can_be_named(choice):
    source = Source.from_bytes("кот\n".encode("cp1251")).decoded_as(**choice)
    assert source.read().decode() == "кот\n"


def test_a_charset_leaves_a_string_alone():
    assert Source.from_text("кот").decoded_as("cp1251").read().decode() == "кот\n"


@pytest.mark.parametrize("name", ["klingon", "rot13", "hex", "", "a\0"])
def test_what_is_no_charset_is_refused(name):
    with pytest.raises(InputError, match="not a character set"):
        Source.from_bytes(b"a").decoded_as(name)


@pytest.mark.parametrize("charset", ["utf-8", "cp1252"])
@pytest.mark.parametrize("before", [2**18 - 1, 2**19 + 5])
def test_the_first_accent_may_come_late_or_between_two_blocks(charset, before):
    text = "a" * before + "été\n"
    assert Source.from_bytes(text.encode(charset)).read().decode() == text


def test_ascii_does_not_load_the_detector():
    program = (
        "import sys; from gridwright._text import Source;"
        "Source.from_bytes(b'abc').read(); sys.exit('chardet' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0


def test_peeking_at_an_open_file_uses_nothing_up():
    source = Source.from_file(io.BytesIO(b"abc\ndef\n"))
    assert (source.peek(2), source.peek(99)) == (b"ab", b"abc\ndef\n")
    assert source.read() == b"abc\ndef\n"


def test_lines_are_numbered_across_blocks():
    lines = list(Source.from_text("".join(f"{n}\r\n" for n in range(1, 100_000))).lines())
    assert lines == [(n, str(n)) for n in range(1, 100_000)]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b" \r\n\n", "empty"),
        (b"\xef\xbb\xbf", "empty"),
        (b"\x7fELF\x02\x01\x01\0\0\0", "binary"),
        (b"PK\x03\x04rest", "office document"),
        (gzip.compress(b"123\n" * 99, mtime=0)[:-9], "cut short"),
        (b"\x1f\x8bnot really", "damaged"),
    ],
)
def test_what_is_not_text_is_named(tmp_path, content, cause):
    (tmp_path / "given.txt").write_bytes(content)
    with pytest.raises(InputError, match=f"given.txt: .*{cause}"):
        Source.from_path(tmp_path / "given.txt").read()


def test_a_folder_and_a_missing_file_are_named(tmp_path):
    with pytest.raises(InputError, match="folder"):
        Source.from_path(tmp_path)
    with pytest.raises(InputError, match=r"nowhere\.txt: there is no such file"):
        Source.from_path(tmp_path / "nowhere.txt")


def test_an_endless_line_is_refused_at_the_limit():
    with pytest.raises(LimitError, match="16 MB"):
        list(Source("x", lambda: iter(lambda: b"1" * 65536, None)).blocks())


def test_a_gzip_bomb_is_refused_at_the_limit():
    with pytest.raises(LimitError, match="16 MB"):
        Source.from_bytes(gzip.compress(b"1234567\n" * 2**17) * 5000).read()


def test_a_message_spells_out_control_characters():
    assert "\x1b" not in str(InputError("bad \x1b[2J", source="a\x1b]0;b"))


@given(st.sampled_from([b"", b"\xff\xfe", b"\x1f\x8b", b"a\0"]), st.binary())
def test_any_bytes_give_clean_text_or_an_input_error(head, rest):
    try:
        text = Source.from_bytes(head + rest).read().decode()
    except InputError:
        return
    assert text.endswith("\n")
    assert "\r" not in text
