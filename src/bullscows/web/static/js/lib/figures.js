/** @import { Child } from "./dom.js" */
import { el } from "./dom.js";

/** The items of a `dl.figures`: large numbers, each with its name below. @param {Record<string, Child>} named */
export const figures = (named) =>
  Object.entries(named).map(([name, value]) =>
    el("div", {}, el("dt", {}, name), el("dd", {}, value)),
  );
