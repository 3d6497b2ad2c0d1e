/** A bar for each game, with a line for the running average. */
import { bar } from "../board/pieces.js";
import { el } from "../lib/dom.js";
import { listed, sentences, t, tn } from "../lib/messages.js";

const GAMES_IN_AVERAGE = 5;
const LEAST_PLACES = 10;

/** @param {string} tag @param {Record<string, string>} attributes */
function drawn(tag, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

/**
 * The contents of a figure.
 * @param {(number | null)[]} values oldest first, and null where not yet known
 * @param {number} top of the scale @param {(value: number) => string} words @param {string} caption
 */
export function trend(values, top, words, caption) {
  const places = Math.max(values.length, LEAST_PLACES);
  const points = values.flatMap((_, at) => {
    const run = values.slice(Math.max(at + 1 - GAMES_IN_AVERAGE, 0), at + 1);
    const known = run.filter((value) => value !== null);
    const sum = known.reduce((one, other) => one + other, 0);
    return known.length === GAMES_IN_AVERAGE ? `${at + 0.5},${top - sum / known.length}` : [];
  });
  const line = drawn("svg", { viewBox: `0 0 ${places} ${top}`, preserveAspectRatio: "none" });
  line.append(drawn("polyline", { points: points.join(" ") }));
  const plot = el(
    "div",
    { class: "plot" },
    ...values.map((value) => bar((value ?? 0) / top)),
    line,
  );
  plot.style.setProperty("--places", String(places));
  const scale = el("div", { class: "scale" }, el("span", {}, words(top)), el("span", {}, words(0)));
  const all = listed(
    values.flatMap((value) => (value === null ? [] : words(value))),
    ",",
  );
  return [
    el(
      "div",
      { class: "trend", role: "img", "aria-label": t("Oldest first: {figures}", { figures: all }) },
      scale,
      plot,
    ),
    el(
      "figcaption",
      { class: "fine" },
      sentences(
        caption,
        t("The latest is on the right."),
        points.length > 1 &&
          tn(
            "The line is the average of {count} game.",
            "The line is the average of {count} games.",
            GAMES_IN_AVERAGE,
          ),
      ),
    ),
  ];
}
