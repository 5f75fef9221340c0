"""Who may ask, what a request can reach, and what happens when the server is pressed."""

import http.client
import json
import os
import signal
import socket
import sys
import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

import pytest

from gridwright.cli.serve import command
from gridwright.web import server as server_module
from gridwright.web.guard import BODY_BYTES
from tests.support.web import CLASSIC, ENDLESS, serving

reads_proc = pytest.mark.skipif(sys.platform != "linux", reason="finds the workers in /proc")


def connect(server):
    url = server.client.base_url
    return closing(http.client.HTTPConnection(url.host, url.port, timeout=30))


def until(condition):
    end = time.monotonic() + 30
    while not (value := condition()):
        assert time.monotonic() < end
        time.sleep(0.02)
    return value


def endless_work(server, connection):
    """Starts some, and gives the process id of the slow worker once it is counting."""
    server.post("sudoku/print", puzzle=CLASSIC, format="svg")
    connection.request("POST", "/api/sudoku/count", json.dumps(ENDLESS))
    (slow,) = [pid for pid in server.workers() if os.getpriority(os.PRIO_PROCESS, pid) > os.nice(0)]

    def ticks():
        return int(Path(f"/proc/{slow}/stat").read_text().rpartition(")")[2].split()[11])

    start = ticks()
    until(lambda: ticks() > start + 5)
    return slow


@pytest.mark.parametrize(
    "headers",
    [
        {"host": "other.example"},
        {"host": "localhost.other.example"},
        {"host": "192.0.2.1"},
        {"origin": "http://other.example"},
        {"origin": "http://127.0.0.1:1"},
        {"origin": "null"},
    ],
)
def test_foreign_hosts_and_origins_are_refused(server, headers):
    assert server.client.get("/", headers=headers).status_code == 403
    assert server.client.post("/api/sudoku/generate", headers=headers).status_code == 403


@pytest.mark.parametrize("host", ["localhost:8000", "127.0.0.1", "[::1]:8000"])
def test_the_loopback_is_welcome_by_any_name(server, host):
    headers = {"host": host, "origin": f"http://{host}"}
    assert server.client.get("/", headers=headers).status_code == 200


@pytest.mark.parametrize("path", ["/", "/static/main.js", "/nothing", "/api/sudoku/solve"])
def test_every_reply_carries_a_strict_policy(server, path):
    policy = server.client.get(path).headers["content-security-policy"]
    assert policy.startswith("default-src 'none'")
    assert "unsafe" not in policy


def test_it_listens_on_the_loopback_by_default(server):
    assert server.client.base_url.host == "127.0.0.1"


def test_any_other_address_gets_a_warning(monkeypatch, capsys):
    monkeypatch.setattr(server_module.Server, "is_private", False)
    monkeypatch.setattr(server_module.Server, "run", lambda self, *_: self._socket.close())
    command.main(["--port", "0"], standalone_mode=False)
    assert "Warning: other machines can reach" in capsys.readouterr().err


def test_a_port_in_use_is_named(server, run):
    done = run("serve", "--port", server.client.base_url.port)
    assert done.returncode == 2
    assert "is in use; choose another with --port" in done.stderr


def test_no_text_is_taken_for_a_path(server, tmp_path):
    for route, key, contents, others in [
        ("sudoku/solve", "puzzle", CLASSIC, {}),
        ("sudoku/decode", "answer", "UNSAT", {"puzzle": "11" + "." * 79}),
        ("boggle/solve", "board", "ca/ts", {}),
        ("boggle/solve", "words", "cat", {"board": "ca/ts"}),
    ]:
        path = tmp_path / "input.txt"
        path.write_text(contents)
        assert server.post(route, **others, **{key: contents}).status_code == 200
        assert server.post(route, **others, **{key: str(path)}).status_code == 422


@pytest.mark.parametrize("key", ["solver", "proof", "scheduler", "output", "jobs"])
def test_no_key_names_a_program_a_file_or_a_scheduler(server, key):
    reply = server.post("sudoku/solve", puzzle=CLASSIC, **{key: "x"})
    assert reply.status_code == 422
    assert f'"{key}" is no key' in reply.json()["message"]


def test_only_the_pages_own_files_are_served(server):
    with connect(server) as connection:
        connection.request("GET", "/static/../app.py")
        assert connection.getresponse().status == 404


def test_a_large_body_is_refused_before_it_has_all_come(server):
    with connect(server) as connection:
        connection.request("POST", "/api/sudoku/solve", headers={"content-length": BODY_BYTES + 1})
        assert connection.getresponse().status == 413
    with connect(server) as connection:
        connection.request("POST", "/api/sudoku/solve", headers={"transfer-encoding": "chunked"})
        connection.send(b"%x\r\n" % (2 * BODY_BYTES) + b" " * (BODY_BYTES + 1))
        assert connection.getresponse().status == 413


def test_the_servers_time_limit_binds_every_request():
    with serving("--jobs", 1, "--timeout", 0.2) as hasty, connect(hasty) as connection:
        connection.request("POST", "/api/sudoku/solve", headers={"content-length": 10})
        assert hasty.post("sudoku/count", **ENDLESS, timeout=1000).json()["status"] == "timeout"
        assert connection.getresponse().status == 408


def test_a_request_that_never_gets_past_its_head_is_closed_at_the_time_limit():
    whole = b"GET /openapi.json HTTP/1.1\r\nHost: localhost\r\n\r\n"
    with serving("--jobs", 1, "--timeout", 0.5) as hasty:
        address = hasty.client.base_url.host, hasty.client.base_url.port
        for start in (b"", b"GET /", whole[:-2]):
            with socket.create_connection(address, timeout=30) as connection:
                connection.sendall(start)
                assert connection.recv(1) == b""
        with connect(hasty) as connection:
            connection.request("GET", "/")
            assert connection.getresponse().read()
            connection.send(b"GET /")
            assert connection.sock.recv(1) == b""


@reads_proc
def test_a_full_server_says_so_and_still_does_light_work(server):
    with ThreadPoolExecutor(5) as threads:
        with connect(server) as connection:
            endless_work(server, connection)
            keys = {"puzzle": CLASSIC, "format": "svg"}
            queued = [threads.submit(server.post, "sudoku/print", **keys) for _ in range(5)]
            refused = next(as_completed(queued)).result()
            assert (refused.status_code, refused.json()["status"]) == (503, "busy")
            assert int(refused.headers["retry-after"]) > 0
            assert server.post("sudoku/solve", puzzle=CLASSIC).json()["status"] == "unique"
            # On a starved machine even a check may be sent to the slow queue, so it is asked again.
            until(lambda: server.post("sudoku/check", puzzle=CLASSIC).json()["status"] == "unique")
        # The endless work ends with its client, and the queue moves.
        assert {each.result().status_code for each in queued} <= {200, 503}
    assert server.post("sudoku/print", **keys).status_code == 200


@reads_proc
def test_a_crashed_worker_is_replaced(server):
    with connect(server) as connection:
        os.kill(endless_work(server, connection), signal.SIGKILL)
        reply = connection.getresponse()
        assert (reply.status, json.load(reply)["status"]) == (503, "error")
    for idle in server.workers():
        with suppress(ProcessLookupError):  # the first one may be reaped only now
            os.kill(idle, signal.SIGKILL)
    assert server.post("sudoku/print", puzzle=CLASSIC, format="svg").status_code == 200
    assert server.post("sudoku/rate", puzzle=CLASSIC).status_code == 200


@reads_proc
def test_a_worker_that_ignores_its_time_limit_is_killed():
    with serving("--jobs", 1, "--timeout", 2) as server, connect(server) as connection:
        stuck = endless_work(server, connection)
        os.kill(stuck, signal.SIGSTOP)
        assert json.load(connection.getresponse())["status"] == "timeout"
        assert not Path(f"/proc/{stuck}").exists()
        assert server.post("sudoku/print", puzzle=CLASSIC, format="svg").status_code == 200


@reads_proc
def test_ctrl_c_ends_the_server_and_its_work(capfd, request):
    # A background job ignores Ctrl-C, and the server would inherit that.
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    request.addfinalizer(partial(signal.signal, signal.SIGINT, inherited))
    with serving("--jobs", 1) as server, connect(server) as connection:
        endless_work(server, connection)
        workers = server.workers()
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(60) == 130
        assert not [pid for pid in workers if Path(f"/proc/{pid}").exists()]
    assert capfd.readouterr().err == ""
