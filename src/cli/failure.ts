/** A mistake or mishap to tell the player in a sentence, with no stack trace. Status 2 means a wrong call. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly status: 1 | 2 = 1,
  ) {
    super(message);
  }
}
