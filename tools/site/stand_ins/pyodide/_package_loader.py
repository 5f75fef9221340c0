"""Stands in for Pyodide's installer, whose imports are slow. The site has parts instead."""

from collections import UserString

from pyodide_js import loadedPackages  # noqa: F401 - see webloop.py

SITE_PACKAGES = DSO_DIR = UserString("/lib")  # JavaScript calls __str__, which a str loses there


def init_loaded_packages() -> None:
    pass
