// The library cannot be reached just now, so the request is worth sending again.

export class AwayError extends Error {
  /** `awaited` completes "Waiting for". */
  constructor(message, awaited) {
    super(message);
    this.awaited = awaited;
  }
}
