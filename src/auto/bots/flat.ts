import { Careful } from "./careful";

/** Careful, but never looks, aims or goes through a hole. It still shoves monsters down one, to be rid of them. */
export class Flat extends Careful {
  protected override readonly floors = undefined;
}
