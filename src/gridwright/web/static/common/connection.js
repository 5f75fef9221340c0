// Requests that outlast an absent server: the user is told, and each is sent again until it is back.

import { warn } from "./banner.js";
import * as server from "./server.js";

const MILLISECONDS_BETWEEN_TRIES = 1000;
const waiting = new Set();

export const call = patient(server.call);
export const upload = patient(server.upload);
export const download = patient(server.download);

export const isAway = () => waiting.size > 0;

function patient(send) {
  return async (operation, request, signal) => {
    const ticket = Symbol(operation);
    try {
      for (;;) {
        try {
          return await send(operation, request, signal);
        } catch (error) {
          if (!(error instanceof server.AwayError)) throw error;
          waiting.add(ticket);
          warn("away", `${error.message} Play on: nothing is lost.`);
        }
        await new Promise((resolve) => setTimeout(resolve, MILLISECONDS_BETWEEN_TRIES));
      }
    } finally {
      waiting.delete(ticket);
      if (!isAway()) warn("away");
    }
  };
}
