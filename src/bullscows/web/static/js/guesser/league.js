/** Guessers side by side: the table that a pupil sees, and the one for the projector. */
import { el } from "../lib/dom.js";

/** As teach/judge/league.py has them. @typedef {{guesses: number, could_be_luck: boolean}} Gap */
/** @typedef {{name: string, method: string, average: number, worst: number, spread: number[],
 *   to_leader: Gap | null, to_above: Gap | null}} Standing */

const signed = new Intl.NumberFormat("en-GB", {
  signDisplay: "exceptZero",
  minimumFractionDigits: 2,
  maximumFractionDigits: 2,
});

/** @param {Standing[]} standings @param {boolean} isClass */
export function leagueTable(standings, isClass) {
  const tallest = Math.max(...standings.flatMap(({ spread }) => spread));
  const gaps = isClass ? ["Gap to the best pupil", "Gap to the row above"] : ["Gap to yours"];
  const headings = ["Guesser", "Average", "Worst", "Games by number of guesses", ...gaps];
  const rows = standings.map(({ name, method, average, worst, spread, to_leader, to_above }) =>
    el(
      "tr",
      { class: method ? "rival" : "pupil" },
      el(
        "th",
        { scope: "row" },
        name && !method ? el("bdi", { translate: "no" }, name) : name || "Yours",
        method && el("span", { class: "fine" }, isClass ? "Rival" : method),
      ),
      el("td", { class: "average" }, average.toFixed(2)),
      el("td", { class: "worst", "data-heading": "Worst" }, String(worst)),
      el("td", { class: "games" }, bars(spread, tallest)),
      ...(isClass ? [to_leader, to_above] : [to_leader]).map(gapCell),
    ),
  );
  return el(
    "table",
    { class: "league" },
    el("thead", {}, el("tr", {}, ...headings.map((text) => el("th", { scope: "col" }, text)))),
    el("tbody", {}, ...rows),
  );
}

/** @param {number[]} spread @param {number} tallest */
function bars(spread, tallest) {
  const said = spread.map((games, at) => `Found on guess ${at + 1}: ${games}.`);
  const columns = spread.map((games, at) => {
    const bar = el("i");
    bar.style.height = games ? `max(2px, ${(1.5 * games) / tallest}em)` : "0";
    return el("span", { title: said[at] }, bar, el("small", {}, String(at + 1)));
  });
  const label = said.filter((_, at) => spread[at]).join(" ");
  return el("div", { class: "spread", role: "img", "aria-label": label }, ...columns);
}

/** @param {Gap | null} gap @param {number} at */
function gapCell(gap, at) {
  const words = gap?.could_be_luck ? "maybe luck" : "a real gap";
  return el(
    "td",
    { class: at ? "gap above" : "gap" },
    gap && `${signed.format(gap.guesses)} `,
    gap && el("span", { class: gap.could_be_luck ? "luck" : "real" }, words),
  );
}
