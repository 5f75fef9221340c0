"""A real server for tests, and puzzles whose answers are known from elsewhere."""

import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import httpx

CLASSIC = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
LACKS_A_CLUE = "........2.2..5.8.1......3..7.4.9........8541.....37...18....9....7..9...2...4..58"
"""It has 26 solutions, and 5 at r6c3 leaves one."""
ENDLESS = {"puzzle": "." * 81, "limit": 10**15}


class Server(NamedTuple):
    url: str
    process: subprocess.Popen
    client: httpx.Client

    def post(self, route, **keys):
        return self.client.post(f"/api/{route}", json=keys)

    def workers(self):
        lists = Path(f"/proc/{self.process.pid}/task").glob("*/children")
        return [int(pid) for path in lists for pid in path.read_text().split()]


@contextmanager
def serving(*options):
    """`gridwright serve` on a free port of the loopback address."""
    command = [sys.executable, "-m", "gridwright", "serve", "--port", "0", *map(str, options)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            url = process.stdout.readline().split()[3]
            with httpx.Client(base_url=url, timeout=60, trust_env=False) as client:
                yield Server(url, process, client)
        finally:
            process.terminate()


def rows(line):
    side = round(len(line) ** 0.5)
    digits = [int(cell) for cell in line.replace(".", "0")]
    return [digits[start : start + side] for start in range(0, len(line), side)]
