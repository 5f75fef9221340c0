"""The check that an optional part of the package can run."""

from importlib.util import find_spec

from gridwright.errors import MissingExtraError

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
    if not all(find_spec(module) for module in (*_MODULES[extra], *more_modules)):
        raise MissingExtraError(
            f"{purpose} needs the extra '{extra}': "
            f"in the Gridwright source folder, run pip install '.[{extra}]'"
        )
