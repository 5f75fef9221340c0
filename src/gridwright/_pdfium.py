"""Opens a PDF in PDFium, which is not safe to call from two threads."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

_one_at_a_time = threading.Lock()


@contextmanager
def open_pdf(pdf: bytes) -> Iterator[Any]:
    import pypdfium2

    with _one_at_a_time, pypdfium2.PdfDocument(pdf) as document:
        yield document
