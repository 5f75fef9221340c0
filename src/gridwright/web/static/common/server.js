// Asking the server. A refusal becomes an error that carries the library's message.

async function post(path, body, signal) {
  const isFile = body instanceof Blob;
  const reply = await fetch(path, {
    method: "POST",
    headers: { "content-type": isFile ? "application/octet-stream" : "application/json" },
    body: isFile ? body : JSON.stringify(body),
    signal,
  }).catch((error) => {
    throw signal?.aborted ? error : new Error("The server did not answer. Is it still running?");
  });
  if (!reply.ok) throw new Error((await reply.json()).message);
  return reply;
}

export const ask = async (path, body, signal) => (await post(path, body, signal)).json();

export const askForFile = async (path, body, signal) => (await post(path, body, signal)).blob();
