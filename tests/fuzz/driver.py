"""Hands one target to libFuzzer, with the package's Python code instrumented too."""

import sys

import atheris

if __name__ == "__main__":
    # The package imports lazily, so the hook stays in place for the whole run.
    with atheris.instrument_imports(include=["gridwright"]):
        from tests.fuzz.targets import TARGETS

        atheris.Setup(sys.argv[1:], TARGETS[sys.argv[1]][0])
        atheris.Fuzz()
