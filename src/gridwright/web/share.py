"""What the page's Share needs, for either game."""

from gridwright import sudoku
from gridwright._drawing.qr import qr_svg
from gridwright.errors import LimitError
from gridwright.sudoku import wording
from gridwright.web.operation import Operation
from gridwright.web.replies import Record
from gridwright.web.request import Request

_LONGEST_LEFT_AS_IT_IS = 300


class ShareRequest(Request):
    address: str


def share(request: ShareRequest) -> Record:
    """The address, packed if it is a Sudoku's and long, and its QR code if it fits one."""
    address = request.address
    site, _, keys = address.partition("#")
    if keys.startswith("sudoku?") and len(address) > _LONGEST_LEFT_AS_IT_IS:
        address = wording.page_address(sudoku.parse(address), site)
    try:
        return {"address": address, "svg": qr_svg(address)}
    except LimitError as error:
        request.note(f"this puzzle has no QR code: {error}")
        return {"address": address}


OPERATIONS = {"share": Operation(share, ShareRequest)}
