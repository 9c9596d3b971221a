import { Mistake, typedText } from "../../../data/typed-text";
import { CODE_LIMITS } from "../../../save/code/limits";
import { holdsCode } from "../../../save/code/text";
import { SaveError } from "../../../save/files/errors";
import type { List, ListItem, Listing } from "../../dialogs/list";
import { askForText } from "../../dialogs/text-entry";
import type { PickedFile } from "../../platform";
import { showCode } from "./code-page";
import type { Offer, ShareHost } from "./share-host";

const ABOUT_OPENING = "It shows your friend's turn, to watch or take over. Your own run waits as it is.";

export function offerRows(host: ShareHost, offers: () => readonly Offer[]): ListItem[] {
  try {
    return offers().map((offer) => ({
      line: [offer.name],
      detail: [[offer.about]],
      does: "copy its code",
      choose: (page: List): void => showCode(host, offer, page),
    }));
  } catch (error) {
    if (!(error instanceof SaveError)) throw error;
    return [{ line: [["This game has no code", "dim"]], detail: [[error.message]] }];
  }
}

function openFile(host: ShareHost, { bytes }: PickedFile): void {
  try {
    host.open(typedText(bytes));
  } catch (error) {
    throw error instanceof Mistake ? new SaveError("That is not a text file, so it holds no code.") : error;
  }
}

function openingRows(host: ShareHost): ListItem[] {
  const { pickFile, readFile } = host.platform;
  const onDone = (page: List, text: string): void => {
    if (!text.trim()) page.controls.open(page);
    else if (readFile && !holdsCode(text) && /^\S*[./]\S/.test(text.trim()))
      openFile(host, readFile(text.trim(), CODE_LIMITS.text));
    else host.open(text);
  };
  const pasted: ListItem = {
    line: ["Open a code"],
    detail: [[ABOUT_OPENING]],
    does: "paste one",
    choose: (page: List): void =>
      askForText(page, host.platform, {
        what: "or paste a code",
        about: `A link or a whole message with one in it will do${readFile ? ", or the path of a file" : ""}.`,
        limit: CODE_LIMITS.text,
        draft: { letters: [] },
        onDone: (text: string): void => onDone(page, text),
      }),
  };
  if (!pickFile) return [pasted];
  const choose = (page: List): void =>
    host.whenDone(pickFile(CODE_LIMITS.text), page, (file) => file && openFile(host, file));
  return [pasted, { line: ["Open a code in a file"], detail: [[ABOUT_OPENING]], choose }];
}

export function sharingPage(host: ShareHost, offers: () => readonly Offer[] = () => host.offers()): Listing {
  return { title: "Share", screen: "columns", items: [...offerRows(host, offers), ...openingRows(host)] };
}
