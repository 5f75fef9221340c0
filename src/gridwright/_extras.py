"""The check that an optional part of the package can run."""

import sys
from importlib.util import find_spec

from gridwright.errors import MissingExtraError

NEEDS_INSTALLING = "needs the installed program: install Gridwright, and run gridwright serve"
"""What the static site says of a thing that a browser cannot do."""
_MODULES = {
    "pdf": ("reportlab",),
    "png": ("reportlab", "pypdfium2"),
    "cluster": ("distributed",),
    "data": ("python_calamine", "pyarrow"),
    "web": ("fastapi", "uvicorn"),
    "photo": ("cv2", "numpy", "PIL"),
}


def require_extra(extra: str, purpose: str, *more_modules: str) -> None:
    """Raise MissingExtraError unless the extra's main modules, and any more, are installed."""
    if all(find_spec(module) for module in (*_MODULES[extra], *more_modules)):
        return
    if sys.platform == "emscripten":
        raise MissingExtraError(f"{purpose} {NEEDS_INSTALLING}")
    raise MissingExtraError(
        f"{purpose} needs the extra '{extra}': "
        f"in the Gridwright source folder, run pip install '.[{extra}]'"
    )
