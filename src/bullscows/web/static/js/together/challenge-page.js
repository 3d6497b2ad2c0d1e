/** A challenge's link: a word before the try begins, and then the board. */
import { showFullBoard } from "../board/full.js";
import { reason, request } from "../lib/api.js";
import { fill, need } from "../lib/dom.js";
import { idInAddress } from "../lib/edition.js";
import { deadEnd, onSubmit } from "../lib/forms.js";
import { sentences, tn } from "../lib/messages.js";

const params = { challenge_id: idInAddress() };

/** @param {import("../lib/types.js").OpenedGame} game */
function play(game) {
  need("#lobby").hidden = true;
  need(".board").hidden = false;
  showFullBoard(Promise.resolve(game), true);
}

async function arrive() {
  const { rules, is_sender, game } = await request(
    "GET /internal/challenges/{challenge_id}",
    params,
  );
  if (game) return play(game);
  if (is_sender) return location.replace(`/together#challenge-${params.challenge_id}`);
  fill(
    need("#rule"),
    sentences(
      tn("Find it in {count} guess.", "Find it in {count} guesses.", rules.guesses),
      rules.description,
    ),
  );
  need("#lobby").hidden = false;
}

onSubmit(need("#accept", HTMLFormElement), async ({ nickname }) => {
  play(await request("POST /internal/challenges/{challenge_id}/game", params, { nickname }));
});
arrive().catch((error) => deadEnd(reason(error)));
