/** A program to read. It is only ever text. */

import { el } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { linesOnlyIn } from "./versions.js";

const MOST_DIFFERENCES = 12;

/** @param {string} program @param {string} label @param {number} [lit] a line to stand out */
export function listing(program, label, lit) {
  const made = el("ol", { class: "listing-of-code", tabindex: 0, translate: "no" });
  made.setAttribute("aria-label", label);
  for (const [at, line] of program.trimEnd().split("\n").entries())
    made.append(el("li", { class: at + 1 === lit && "lit" }, line));
  return made;
}

/** The first lines that one program has and the other lacks. @param {string} one @param {string} other */
export function differences(one, other) {
  const lines = linesOnlyIn(one, other);
  const shown = [...lines.slice(0, MOST_DIFFERENCES), ...(lines[MOST_DIFFERENCES] ? ["…"] : [])];
  return lines.length
    ? el("pre", { class: "differences", translate: "no" }, shown.join("\n"))
    : el("p", { class: "fine" }, t("It has no line that the other lacks."));
}
