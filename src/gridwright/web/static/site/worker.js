// Inside a Web Worker: starts Python, then answers one request at a time.

const tell = (kind, value) => postMessage({ kind, value });

async function begin(address) {
  // A worker that is killed says nothing, but the page sees its lock come free.
  navigator.locks?.request(self.name, () => new Promise(() => tell("locked")));
  const { start } = await import(address);
  const engine = await start({ onFetch: (part) => tell("fetching", new URL(part, address).href) });
  self.onmessage = ({ data: { operation, bytes } }) =>
    tell("done", engine.answer(operation, bytes));
  tell("done");
}

self.onmessage = ({ data }) => begin(data).catch(reportError);
