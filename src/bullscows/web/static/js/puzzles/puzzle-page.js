/** One puzzle, on the board. @import { Shapes } from "../lib/types.js" */
import { Board } from "../board/board.js";
import { reason, request } from "../lib/api.js";
import { copyButton } from "../lib/copy.js";
import { actions, el, linkButton, need } from "../lib/dom.js";
import { idInAddress } from "../lib/edition.js";
import { deadEnd } from "../lib/forms.js";
import { sentences, t } from "../lib/messages.js";
import { Stepper } from "./stepper.js";

const board = new Board(need(".board"), {
  scored: ({ id }) => id === shown?.game.id && load(),
  warns: () => false,
  counts: () => false,
  changed: () => stepper.refresh(),
  hint: askForHint,
  aim: t("Exactly one code fits these scores."),
});
const stepper = new Stepper(board);

/** @type {Shapes["PuzzleJson"] | undefined} */
let shown;

let isAsking = false;

async function askForHint() {
  if (isAsking) return;
  isAsking = true;
  // The hint depends on the notes, so the keeper must have them all.
  await board.session?.settled();
  await board.attempt(async ({ id }) => {
    const step = (shown?.steps.length ?? 0) + 1;
    const puzzle = await request("POST /internal/games/{game_id}/step", { game_id: id }, { step });
    show(puzzle);
    if (puzzle.nudge) board.say(puzzle.nudge.kind === "nothing_new" && puzzle.nudge.text);
  });
  isAsking = false;
}

/** @param {Shapes["PuzzleJson"]} puzzle */
function show(puzzle) {
  const { game, heading, is_daily, result, next, share } = puzzle;
  const isSolved = game.status === "won";
  if (shown?.game.status === "won") return;
  shown = puzzle;
  if (board.session) board.session.accept(game);
  else {
    board.begin(game, heading);
    board.tray.element.before(stepper.element);
    need("#all", HTMLAnchorElement).search = `mode=${game.mode}`;
  }
  stepper.show(puzzle);
  if (!isSolved) return;
  const sharing = copyButton(t("Share"), share);
  sharing.classList.toggle("primary", is_daily);
  const all = linkButton(t("All puzzles"), `/puzzles?mode=${game.mode}`);
  const onward = is_daily
    ? [sharing, actions(linkButton(t("Today"), "/today"), all)]
    : [next && linkButton(t("Next puzzle"), `/puzzles/${next}`, true), actions(all, sharing)];
  board.showEnding(
    el("h2", {}, result),
    el("p", {}, t("The arrows above go through the worked answer.")),
    ...onward,
  );
  board.say(sentences(result, t("The code was {code}.", { code: game.secret ?? "" })));
}

const load = () =>
  request("POST /internal/puzzles/{name}", { name: idInAddress() }).then(show, (error) =>
    deadEnd(reason(error)),
  );

// Another tab may have solved it.
document.addEventListener("visibilitychange", () => document.hidden || load());
load();
