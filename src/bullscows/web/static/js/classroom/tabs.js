/** What the teacher's own pages share. @import { Room } from "../lib/types.js" */

import { el, need } from "../lib/dom.js";
import { t, tc } from "../lib/messages.js";
import { redraw } from "./redraw.js";

/** @typedef {{name: string, heading: string, title: string, out_of: number}} Task */

const PAGES = [
  { label: tc("the teacher's page", "Desk"), path: "desk", isForClass: true },
  { label: tc("list of pupils", "Register"), path: "register", isForClass: false },
  { label: t("Markbook"), path: "markbook", isForClass: true },
  { label: t("Projector"), path: "totals", isForClass: true },
  { label: t("Contest"), path: "contest", isForClass: true },
  { label: t("Race"), path: "room", isForClass: false },
];

/** @returns {Task[]} */
export const allTasks = () => JSON.parse(need("#tasks").textContent ?? "");

/** @param {Room} room */
export const roomName = ({ name, join_code }) => name || t("Race {code}", { code: join_code });

/** @param {Room} room */
export function showTabs(room) {
  redraw(need("h1"), roomName(room), () => [el("bdi", {}, roomName(room))]);
  redraw(need("#tabs"), !room.name, () =>
    PAGES.filter(({ isForClass }) => room.name || !isForClass).map(({ label, path }) => {
      const href = `/${path}/${room.id}`;
      return el("a", { href, "aria-current": href === location.pathname && "page" }, label);
    }),
  );
}
