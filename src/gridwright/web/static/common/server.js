// The library behind `gridwright serve`. `connection.js` describes the interface.

import { AwayError } from "./away.js";

export async function post(operation, body, signal) {
  const lost = (error) => {
    throw signal?.aborted ? error : new AwayError("The server is not answering.", "the server");
  };
  const type = body instanceof Blob ? "application/octet-stream" : "application/json";
  const request = { method: "POST", headers: { "content-type": type }, body, signal };
  const reply = await fetch(operation, request).catch(lost);
  const content = await reply.blob().catch(lost);
  // A refusal that is not JSON comes from a proxy, with no server behind it.
  if (!reply.ok) await content.text().then(JSON.parse).catch(lost);
  const notes = JSON.parse(reply.headers.get("gridwright-notes") ?? "[]");
  return { isRefused: !reply.ok, content, notes };
}
