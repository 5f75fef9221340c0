"""Every operation by its path. Those under /page/ serve the page alone, and may change."""

from gridwright.web import share
from gridwright.web.boggle import api as boggle_api, page as boggle_page
from gridwright.web.operation import Operation
from gridwright.web.sudoku import api as sudoku_api, page as sudoku_page

_TABLES = {
    "/api/sudoku": sudoku_api.OPERATIONS,
    "/api/boggle": boggle_api.OPERATIONS,
    "/page": share.OPERATIONS,
    "/page/sudoku": sudoku_page.OPERATIONS,
    "/page/boggle": boggle_page.OPERATIONS,
}

ROUTES: dict[str, Operation] = {
    f"{prefix}/{name}": operation
    for prefix, operations in _TABLES.items()
    for name, operation in operations.items()
}
