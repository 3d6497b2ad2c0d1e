/** What is said of one side of a duel. The server tells each reader who sits there. */
/** @import { Seat } from "../lib/types.js" */
import { t, tparts } from "../lib/messages.js";

/** @param {Seat} seat */
export const turnWords = ({ who, number }) =>
  ({
    you: t("Your turn."),
    friend: t("Your friend's turn."),
    computer: t("The computer's turn."),
    player: t("Player {number}'s turn.", { number }),
  })[who];

/** @param {Seat} seat */
export const lastTurnWords = ({ who, number }) =>
  ({
    you: t("You have one guess to draw."),
    friend: t("Your friend has one guess to draw."),
    computer: t("The computer has one guess to draw."),
    player: t("Player {number} has one guess to draw.", { number }),
  })[who];

/** @param {Seat} seat */
export const winWords = ({ who, number }) =>
  ({
    you: t("You win!"),
    friend: t("Your friend wins"),
    computer: t("The computer wins"),
    player: t("Player {number} wins", { number }),
  })[who];

/** @param {Seat} seat @param {Node} code */
export function hidWords({ who, number }, code) {
  if (who === "you") return tparts("You hid {code}", { code });
  if (who === "friend") return tparts("Your friend hid {code}", { code });
  if (who === "computer") return tparts("The computer hid {code}", { code });
  return tparts("Player {number} hid {code}", { number, code });
}

/** The computer never resigns. @param {Seat} seat */
export function resignedWords({ who, number }) {
  if (who === "player") return t("Player {number} resigned.", { number });
  return who === "you" ? t("You resigned.") : t("Your friend resigned.");
}

/** The computer never has any. @param {Seat} seat */
export function helpWords({ who, number }) {
  if (who === "player") return t("Player {number} had help.", { number });
  return who === "you" ? t("You had help.") : t("Your friend had help.");
}

/** @param {Seat} seat */
export function reviewWords({ who, number }) {
  if (who === "player") return t("Review Player {number}", { number });
  return who === "you" ? t("Review yours") : t("Review theirs");
}
