/** What the teacher's own pages share. @import { Room } from "../lib/types.js" */
import { el, need } from "../lib/dom.js";
import { redraw } from "./redraw.js";

/** @typedef {{name: string, heading: string, title: string, out_of: number}} Task */

const PAGES = [
  { label: "Desk", path: "desk", isForClass: true },
  { label: "Register", path: "register", isForClass: false },
  { label: "Markbook", path: "markbook", isForClass: true },
  { label: "Projector", path: "totals", isForClass: true },
  { label: "Contest", path: "contest", isForClass: true },
  { label: "Race", path: "room", isForClass: false },
];

/** @returns {Task[]} */
export const allTasks = () => JSON.parse(need("#tasks").textContent ?? "");

/** @param {Room} room */
export const roomName = ({ name, join_code }) => name || `Race ${join_code}`;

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
