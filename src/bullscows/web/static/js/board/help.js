/** Hints and the training aids. @import { Game } from "../lib/types.js" */
import { LONG_PATIENCE, Refusal, requestOnce, slowRequest } from "../lib/api.js";

/** @param {Game} game */
export const hintFor = ({ id }) => slowRequest("POST /api/games/{game_id}/hint", { game_id: id });

const AIDS = "POST /internal/games/{game_id}/aids";

/** @param {Game} game */
export const codesLeft = async ({ id }) =>
  (await slowRequest(AIDS, { game_id: id }, {})).codes_left;

/** @param {Game} game @param {string} guess */
export async function refuseIfRuledOut({ id }, guess) {
  const { warning } = await requestOnce(AIDS, { game_id: id }, { guess }, LONG_PATIENCE);
  if (warning) throw new Refusal({ code: "ruled_out", message: warning });
}
