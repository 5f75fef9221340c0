"""The web page's own files in the site, and the service worker that keeps the whole site.

Every file that the page loads has a hash in its path, so two versions cannot meet in one page.
"""

import base64
import hashlib
import html
import json
import re
from pathlib import Path

from tools.site import toolchain
from tools.site.contents import Files, files_in
from tools.site.engine import Engine
from tools.site.toolchain import ROOT, digest

_STATIC = ROOT / "src/gridwright/web/static"
_AT_THE_ROOT = _STATIC / "site/root"
_SERVICE_WORKER = "service-worker.js"
_STYLESHEET = re.compile(r' *<link rel="stylesheet" href="static/(.+?)">\n')
# The server sends the like of this as a header, which a static host cannot be asked to do.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; "
    "connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'"
)


def add_page(site: Path, engine: Engine) -> None:
    page = (_STATIC / "index.html").read_text("utf-8")
    assets = _assets(_STYLESHEET.findall(page))
    folder = f"static-{digest(*assets.values())}"
    own = {f"{folder}/{name}": content for name, content in assets.items()}
    own |= dict(files_in(_AT_THE_ROOT))
    service_worker = own.pop(_SERVICE_WORKER).decode()
    checksums = {path: _checksum(content) for path, content in (*files_in(site), *own.items())}
    page = _with_head(page, folder)
    version = digest(page, service_worker, json.dumps([checksums, engine]))

    for_page = {"version": version, "engine": engine.script, "unavailable": engine.unavailable}
    own["index.html"] = page.replace("RELEASE", html.escape(json.dumps(for_page)), 1).encode()
    offline = [path for path in checksums if path not in engine.on_demand]
    for_worker = {"version": version, "files": checksums, "offline": offline}
    own[_SERVICE_WORKER] = f"self.release = {json.dumps(for_worker)};\n\n{service_worker}".encode()
    for path, content in own.items():
        (site / path).parent.mkdir(exist_ok=True)
        (site / path).write_bytes(content)


def _assets(stylesheets: list[str]) -> Files:
    """Few files, since each would cost a phone a round trip."""
    return {
        "main.js": _bundled("main.js"),
        "worker.js": _bundled("site/worker.js"),
        "styles.css": b"\n".join((_STATIC / name).read_bytes() for name in stylesheets),
        "icon.svg": (_STATIC / "icon.svg").read_bytes(),
    }


def _bundled(module: str) -> bytes:
    options = "--bundle", "--format=esm", "--log-level=warning"
    return toolchain.run(toolchain.esbuild(), module, *options, cwd=_STATIC).encode()


def _with_head(page: str, folder: str) -> str:
    head = (
        f'<meta http-equiv="content-security-policy" content="{_POLICY}">',
        '<meta name="release" content="RELEASE">',
        '<link rel="manifest" href="manifest.webmanifest">',
        '<link rel="apple-touch-icon" href="icon-192.png">',
        '<link rel="stylesheet" href="static/styles.css">',
    )
    page = _STYLESHEET.sub("", page).replace("</title>", "\n  ".join(("</title>", *head)), 1)
    return page.replace('="static/', f'="{folder}/')


def _checksum(content: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"
