"""Targets for tables and records. Only InputError may come out, and all that is said is safe."""

import io
import json
import zipfile

from gridwright import InputError, sudoku
from tests.sudoku.formats import samples
from tests.sudoku.formats.samples import CLUES, JIGSAW, LINE, REGIONS, SOLUTION

CELLS = samples.cells_of()
TABLES = CELLS, samples.labelled(CELLS), [["id", "puzzle", "rules"], ["1", LINE, "killer"]]
RECORD = {"id": 1, "mission": LINE, "solution": SOLUTION, "rules": "Knights", "regions": REGIONS}
LATEX_CELL = r"\multicolumn{1}{c}{$\bf 1$}"
OPTIONS = {"charset": "utf-8", "keep_columns": True}
ODS = (
    '<office:document-content xmlns:office="o" xmlns:table="t"><office:body><office:spreadsheet>'
    '<table:table table:name="A">{}</table:table></office:spreadsheet></office:body>'
    "</office:document-content>"
)
ODS_CELL = '<table:table-cell office:value-type="float" office:value="{}"/>'
ODS_ROW = '<table:table-row table:number-rows-repeated="1">{}</table:table-row>'


def read_safely(data, from_format=None):
    said = []
    try:
        for record in samples.records(data, said, from_format=from_format, **OPTIONS):
            if isinstance(record, InputError):
                said.append(str(record))
            else:
                assert sudoku.parse(sudoku.write(record, format="json")) == record
    except InputError as error:
        said.append(str(error))
    assert all(map(str.isprintable, said))


def named(name):
    return lambda data: read_safely(data, name)


def sheet(data):
    """The data is the XML inside an .ods file, since damage to the archive would stop at once."""
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr("content.xml", data)
    read_safely(data if data.startswith(b"PK") else file.getvalue())


def sheets():
    rows = (ODS_ROW.format("".join(map(ODS_CELL.format, row))) for row in ("1234", "3000") * 2)
    return [ODS.format("".join(rows)).encode()]


def parquet_files():
    import pyarrow
    from pyarrow import parquet

    for columns in {"id": [1], "puzzle": [LINE]}, {key: [value] for key, value in RECORD.items()}:
        parquet.write_table(pyarrow.table(columns), file := io.BytesIO(), compression="none")
        yield file.getvalue()


def seeds(*texts):
    return lambda: [text.encode() for text in texts]


TARGETS = {
    "html": (
        named("html"),
        seeds(*map(samples.html, TABLES), samples.html([[samples.html(["12", "34"])] * 2] * 2)),
    ),
    "latex": (
        named("latex"),
        seeds(*map(samples.latex, TABLES), samples.latex([[LATEX_CELL] * 4] * 4)),
    ),
    "markdown": (named("markdown"), seeds(*map(samples.markdown, TABLES))),
    "sheet": (sheet, sheets),
    "parquet": (named("parquet"), parquet_files),
    "fields": (
        read_safely,
        seeds(
            json.dumps(RECORD),
            json.dumps({"data": {"grids": [{"value": CLUES, "box": "3x3"}]}, "title": "a"}),
            ",".join(RECORD) + "\n" + (",".join(map(str, RECORD.values())) + "\n") * 2,
            f"puzzle,name,solution\n{LINE},a,{SOLUTION}\n{LINE},b,\n",
            f"{JIGSAW} {REGIONS}\n{JIGSAW}\n{REGIONS}\n",
            samples.table(separator=",", blank="").replace("\n", ",a remark\n", 2),
            "1.00e+00 0.00e+00 2.00e+00 0.00e+00\n" * 4 + LINE.replace("...", "…"),
        ),
    ),
}
