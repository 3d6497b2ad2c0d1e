/** Drawing what a game was and how it ended. @import { Summary } from "./types.js" @import { Child } from "./dom.js" */
import { el } from "./dom.js";
import { LOCALE, t } from "./messages.js";

/** @param {number} seconds since 1970 */
export const dateWords = (seconds) =>
  new Date(seconds * 1000)
    .toLocaleString(LOCALE, { dateStyle: "medium", timeStyle: "short" })
    .replaceAll(" ", "\u00a0");

/** @param {Summary} summary */
export const aboutWords = ({ rules, what, played_at }) =>
  [rules.title, what, dateWords(played_at)].filter(Boolean).join(" · ");

/**
 * A line of a list of games, which is a link if it leads anywhere.
 * @param {Child} heading @param {Child} detail @param {string | null} href @param {string} go @param {Child} [beside]
 */
export const entry = (heading, detail, href, go, beside) =>
  el(
    "li",
    {},
    el(
      href ? "a" : "div",
      { href },
      el(
        "span",
        { class: "about" },
        el("strong", {}, heading),
        el("span", { class: "fine" }, detail),
      ),
      beside,
      href && el("span", { class: "go" }, go),
    ),
  );

/** A game that can be carried on. @param {Summary} summary */
export const unfinishedEntry = (summary) =>
  entry(summary.outcome, aboutWords(summary), summary.page, t("Carry on"));
