// The one way to the library. An operation is named by its route, as "page/sudoku/hint".
// Each function rejects with the library's message and `notes` if it refuses, with an AwayError
// if it cannot be reached, and with the signal's reason once that is aborted.

export class AwayError extends Error {}

/** A JSON request, and its JSON reply. */
export const call = async (operation, request, signal) =>
  JSON.parse(await (await download(operation, request, signal)).text());

/** A file's bytes as the request, and a JSON reply. */
export const upload = async (operation, file, signal) =>
  JSON.parse(await (await post(operation, file, "application/octet-stream", signal)).text());

/** A JSON request, and its reply as a Blob with the library's `notes`. */
export const download = (operation, request, signal) =>
  post(operation, JSON.stringify(request), "application/json", signal);

async function post(operation, body, type, signal) {
  const lost = (error) => {
    throw signal?.aborted ? error : new AwayError("The server is not answering.");
  };
  const request = { method: "POST", headers: { "content-type": type }, body, signal };
  const reply = await fetch(operation, request).catch(lost);
  const content = await reply.blob().catch(lost);
  if (reply.ok) {
    return Object.assign(content, {
      notes: JSON.parse(reply.headers.get("gridwright-notes") ?? "[]"),
    });
  }
  // A refusal that is not JSON comes from a proxy, with no server behind it.
  const { message, notes } = await content.text().then(JSON.parse).catch(lost);
  throw Object.assign(new Error(message), { notes });
}
