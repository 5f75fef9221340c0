"""The static site's engine, in a Web Worker of a test's own, with none of the page around it."""

import base64
import json
from typing import NamedTuple

_WORKER = """
const starting = import(ENGINE).then(({ start }) => start());
onmessage = ({ data: [operation, body] }) =>
  starting
    .then((engine) => postMessage(engine.answer(operation, body)))
    .catch((error) => postMessage({ crash: String(error) }));
"""
_START = """(source) => {
  const script = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  window.worker?.terminate();
  window.worker = new Worker(script, { type: "module" });
}"""
_ASK = """([operation, body]) => new Promise((resolve, reject) => {
  worker.onmessage = ({ data }) =>
    data.crash ? reject(new Error(data.crash)) : resolve({ ...data, body: data.body.toBase64() });
  worker.postMessage([operation, Uint8Array.fromBase64(body)]);
})"""

_SNAPSHOT = """async () => {
  for (let tries = 0; tries < 600; tries++) {
    for (const name of await caches.keys()) {
      const store = await caches.open(name);
      for (const key of await store.keys()) return [store, key];
    }
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  throw new Error("no snapshot was kept");
}"""


class Answer(NamedTuple):
    code: int
    type: str
    body: bytes
    notes: list[str]


class SiteEngine:
    def __init__(self, page, host):
        script = next(host.folder.glob("engine/engine-*.js")).name
        self._source = _WORKER.replace("ENGINE", json.dumps(f"{host.url}engine/{script}"))
        self.page = page
        page.goto(f"{host.url}licences.txt")
        self.restart()

    def restart(self):
        self.page.evaluate(_START, self._source)

    def wait_for_a_snapshot(self):
        self.ask("page/sudoku/choices", {})
        self.page.evaluate(_SNAPSHOT)

    def spoil_the_snapshot(self):
        self.page.evaluate(
            f"({_SNAPSHOT})().then(([store, key]) => store.put(key, new Response()))"
        )

    def ask(self, operation, body):
        reply = self.page.evaluate(_ASK, [operation, base64.b64encode(as_bytes(body)).decode()])
        return Answer(**reply | {"body": base64.b64decode(reply["body"])})


def as_bytes(body):
    return body if isinstance(body, bytes) else json.dumps(body).encode()
