"""Spreadsheets, as openpyxl and odfpy save them."""

import io
import zipfile

import pytest

from gridwright import InputError, sudoku
from tests.sudoku.formats.samples import (
    CLUES,
    LINE,
    OTHER,
    OTHER_CLUES,
    SOLUTION,
    cells_of,
    grid_of,
    labelled,
    notes_on,
    records,
)

pytest.importorskip("python_calamine")
openpyxl = pytest.importorskip("openpyxl")
pytest.importorskip("odf")


def xlsx(*sheets):
    book = openpyxl.Workbook()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append([int(c) if c.isdecimal() and len(c) < 9 else c or None for c in row])
    book.save(file := io.BytesIO())
    return file.getvalue()


def ods(*sheets, repeats=1):
    from odf import opendocument, table, text

    book = opendocument.OpenDocumentSpreadsheet()
    for number, rows in enumerate(sheets):
        book.spreadsheet.addElement(sheet := table.Table(name=f"Sheet{number}"))
        for cells in rows:
            sheet.addElement(row := table.TableRow(numberrowsrepeated=repeats))
            for cell in cells:
                kind = {"valuetype": "string"} if cell else {}
                row.addElement(element := table.TableCell(numbercolumnsrepeated=repeats, **kind))
                element.addElement(text.P(text=cell))
    book.save(file := io.BytesIO())
    return file.getvalue()


@pytest.mark.parametrize("save", [xlsx, ods])
def test_every_sheet_is_read_however_its_grid_is_placed(save):
    inset = [["Monday"], [""], *(["", "", *row] for row in cells_of(OTHER))]
    remarks = [[*row, "", "look here" * (at % 2)] for at, row in enumerate(cells_of())]
    short = LINE[:72] + "." * 9
    listed = [["id", "puzzle"], ["a", OTHER]]
    sheets = cells_of(), cells_of(SOLUTION), inset, [["By me"]], labelled(cells_of()), remarks
    notes = []
    found = records(save(*sheets, cells_of(short), listed), notes)
    expected = CLUES, OTHER_CLUES, CLUES, CLUES, grid_of(short), OTHER_CLUES
    assert tuple(puzzle.clues for puzzle in found) == expected
    assert (found[1].line, found[-1].id) == (3, "a")
    assert all(part in " ".join(notes) for part in ("solution", "no puzzle", "look here", "A1"))


def test_a_fault_names_its_sheet_and_row():
    cells = cells_of()
    cells[2][0] = "O"
    with pytest.raises(InputError, match=r'sheet "Sheet1", row 3: r3c1 holds "O".* xlsx; --from'):
        sudoku.parse(xlsx(cells))


def test_a_cell_that_holds_an_error_is_told():
    assert "#REF!" in notes_on(xlsx([["#REF!", *cells_of()[0][1:]], *cells_of()[1:]]))


def far_cell():
    book = openpyxl.Workbook()
    book.active["A1"] = book.active["XFD1048576"] = 1
    book.save(file := io.BytesIO())
    return file.getvalue()


def padded():
    with zipfile.ZipFile(file := io.BytesIO(xlsx(cells_of())), "a", zipfile.ZIP_DEFLATED) as book:
        book.writestr("xl/sharedStrings2.xml", b" " * 33 * 2**20)
    return file.getvalue()


@pytest.mark.parametrize("make", [far_cell, padded, lambda: ods([["1"]], repeats=16_000)])
def test_a_small_file_that_unpacks_to_a_vast_sheet_is_refused(make):
    with pytest.raises(InputError, match=r"past the limit|too large"):
        sudoku.parse(make())


def test_another_archive_or_a_damaged_one_is_refused():
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("puzzle.txt", LINE)
    for data in file.getvalue(), xlsx(cells_of())[:-40]:
        with pytest.raises(InputError, match="zip archive"):
            sudoku.parse(data)
