"""The pins of a release: what it promised, and what it wrote.

The release itself made the files in its folder. They may be added to, and are never changed.
"""

from tests.web.conftest import browser, faults, new_context, server, tab, visit  # noqa: F401
