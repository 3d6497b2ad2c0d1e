/** Guessers side by side: the table that a pupil sees, and the one for the projector. */

import { el } from "../lib/dom.js";
import { figure, LOCALE, sentences, t, tc } from "../lib/messages.js";

/** As teach/judge/league.py has them. @typedef {{guesses: number, could_be_luck: boolean}} Gap */
/** @typedef {{name: string, method: string, average: number, worst: number, spread: number[],
 *   to_leader: Gap | null, to_above: Gap | null}} Standing */

const signed = new Intl.NumberFormat(LOCALE, {
  signDisplay: "exceptZero",
  minimumFractionDigits: 2,
  maximumFractionDigits: 2,
});

/** @param {Standing[]} standings @param {boolean} isClass */
export function leagueTable(standings, isClass) {
  const tallest = Math.max(...standings.flatMap(({ spread }) => spread));
  const gaps = isClass
    ? [t("Gap to the best pupil"), t("Gap to the row above")]
    : [t("Gap to yours")];
  const headings = [
    tc("table of guessers", "Guesser"),
    tc("table of guessers", "Average"),
    tc("table of guessers", "Worst"),
    t("Games by number of guesses"),
    ...gaps,
  ];
  const rows = standings.map(({ name, method, average, worst, spread, to_leader, to_above }) =>
    el(
      "tr",
      { class: method ? "rival" : "pupil" },
      el(
        "th",
        { scope: "row" },
        name && !method
          ? el("bdi", { translate: "no" }, name)
          : name || tc("table of guessers", "Yours"),
        method &&
          el("span", { class: "fine" }, isClass ? tc("table of guessers", "Rival") : method),
      ),
      el("td", { class: "average" }, figure(average, 2)),
      el("td", { class: "worst", "data-heading": tc("table of guessers", "Worst") }, String(worst)),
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
  const said = spread.map((games, at) =>
    t("Found on guess {guess}: {games}.", { guess: at + 1, games }),
  );
  const columns = spread.map((games, at) => {
    const bar = el("i");
    bar.style.height = games ? `max(2px, ${(1.5 * games) / tallest}em)` : "0";
    return el("span", { title: said[at] }, bar, el("small", {}, String(at + 1)));
  });
  const label = sentences(...said.filter((_, at) => spread[at]));
  return el("div", { class: "spread", role: "img", "aria-label": label }, ...columns);
}

/** @param {Gap | null} gap @param {number} at */
function gapCell(gap, at) {
  const words = gap?.could_be_luck ? t("maybe luck") : t("a real gap");
  return el(
    "td",
    { class: at ? "gap above" : "gap" },
    gap && `${signed.format(gap.guesses)} `,
    gap && el("span", { class: gap.could_be_luck ? "luck" : "real" }, words),
  );
}
