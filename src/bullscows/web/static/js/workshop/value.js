/** Values with their types in plain words, and code that a browser's translator must leave alone. */
import { el } from "../lib/dom.js";
import { asText } from "./sandbox.js";

// A `name`, a call, a name_with_underscores, quoted text, or one of Python's three constants.
const CODE =
  /(`[^`]+`|\.?\b[A-Za-z_][\w.]*\((?:[^()]|\([^()]*\))*\)|\b[A-Za-z]\w*_\w+|"[^"]*"|\B'[^']*'\B|\b(?:True|False|None)\b)/;

/** @typedef {{written: string, type: string}} Shown */

/** @param {string} text */
export const code = (text) => el("code", { translate: "no" }, text);

/** A sentence, with the code in it marked. @param {string} sentence */
export const withCode = (sentence) =>
  sentence.split(CODE).map((part, at) => (at % 2 ? code(part.replace(/^`(.+)`$/, "$1")) : part));

/** It may have come from the sandbox. @param {Shown} shown */
export const valueChip = (shown) =>
  el(
    "span",
    { class: "value-chip" },
    el("code", { class: "value", translate: "no" }, asText(shown?.written)),
    " ",
    el(
      "span",
      { class: "type", "data-text": /^["']/.test(asText(shown?.written)) },
      asText(shown?.type),
    ),
  );
