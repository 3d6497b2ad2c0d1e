/** A room's work. This is the only part of marking that needs the server. */
/** @import { MarkingPage } from "./marking.js" */
import { Refusal, request } from "../lib/api.js";
import { need } from "../lib/dom.js";
import { Refused } from "./hand-ins.js";

/** @param {MarkingPage} page @param {string} id */
export function markRoom(page, id) {
  const back = need("#way-back", HTMLAnchorElement);
  back.href = `/progress/${encodeURIComponent(id)}`;
  back.textContent = "Class progress";

  async function pupils() {
    try {
      const work = await request("GET /internal/rooms/{room_id}/work", { room_id: id });
      if (work.length) return work.map(({ nickname, program }) => ({ name: nickname, program }));
    } catch (error) {
      throw error instanceof Refusal ? new Refused(error.message) : error;
    }
    throw new Refused("Nobody has joined this room yet, so there is nothing to mark.");
  }

  const mark = () => page.mark("your room", async (handIns) => handIns.readPupils(await pupils()));
  page.offerAgain(mark);
  mark();
}
