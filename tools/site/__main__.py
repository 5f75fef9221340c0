"""Build the static site into build/site. The tools are kept in GRIDWRIGHT_SITE_CACHE."""

import argparse
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

from tools.site import toolchain
from tools.site.engine import Engine, add_engine
from tools.site.shell import add_page

_BUILD = toolchain.ROOT / "build"
_SITE, _WITHOUT_PAGE = _BUILD / "site", _BUILD / "site-engine"
_DESCRIPTION = _BUILD / "site-engine.json"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.site", description=__doc__)
    parser.add_argument("--page-only", action="store_true", help="keep the last build's engine")
    if not (parser.parse_args().page_only and _DESCRIPTION.exists()):
        _switch_python()
        _DESCRIPTION.unlink(missing_ok=True)
        shutil.rmtree(_WITHOUT_PAGE, ignore_errors=True)
        _WITHOUT_PAGE.mkdir(parents=True)
        _DESCRIPTION.write_text(json.dumps(add_engine(_WITHOUT_PAGE)._asdict()))
    shutil.rmtree(_SITE, ignore_errors=True)
    shutil.copytree(_WITHOUT_PAGE, _SITE)
    add_page(_SITE, Engine(**json.loads(_DESCRIPTION.read_text())))
    print(f"Ready: {_SITE}")


def _switch_python() -> None:
    """Bytecode must come from the same version of Python as Pyodide's."""
    python = toolchain.environment() / "bin/python"
    if Path(sys.executable) != python:
        sys.stdout.flush()
        os.chdir(toolchain.ROOT)
        os.execv(python, [python, "-E", "-m", "tools.site"])


try:
    main()
except subprocess.CalledProcessError as error:
    sys.exit(f"The site was not built: {Path(error.cmd[0]).name} failed, as it says above.")
