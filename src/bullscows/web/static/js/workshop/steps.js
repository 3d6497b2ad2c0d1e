/** The row of steps, with how each function stands, and the one step that is open. */
/** @import { Check } from "./checking.js" */
import { need } from "../lib/dom.js";

/** @type {Record<string, string>} */
const WORDS = {
  "stand-in": "stand-in",
  yours: "yours",
  pass: "works",
  fail: "needs a fix",
  started: "a good start",
  unknown: "cannot tell",
};

export class Steps {
  /** The name of the open step's function, or of the open extension. */
  current = "";
  /** @type {(name: string) => void} */
  onOpen = () => {};
  /** @type {Map<string, HTMLElement>} */
  #tabs = new Map();
  /** @type {unknown[]} */
  #written = [];
  /** @type {Check[]} */
  #checks = [];

  constructor() {
    for (const tab of need(".steps").querySelectorAll("button")) {
      const name = tab.dataset.function ?? tab.dataset.extension ?? "";
      this.#tabs.set(name, tab);
      tab.addEventListener("click", () => this.open(name));
    }
    this.openFirst();
  }

  /** The extension whose rules apply, which is the one that is open. */
  get extension() {
    return this.#tabs.get(this.current)?.dataset.extension ?? null;
  }

  get extensionTitle() {
    return this.#tabs.get(this.current)?.dataset.title ?? "";
  }

  /** @param {string} name */
  has(name) {
    return this.#tabs.has(name);
  }

  /** @param {string} name */
  open(name) {
    if (!this.has(name)) return;
    this.current = name;
    for (const [each, tab] of this.#tabs) {
      tab.setAttribute("aria-current", each === name ? "step" : "false");
      need(`#guide-${each}`).hidden = each !== name;
    }
    need(".lesson").scrollTop = 0;
    this.onOpen(name);
  }

  openFirst() {
    const [first] = this.#tabs.keys();
    this.open(first);
  }

  /** @param {unknown[]} written the functions that have something in them */
  showWritten(written) {
    this.#written = written;
    this.#draw();
  }

  /** @param {Check[]} checks */
  showChecks(checks) {
    this.#checks = checks;
    this.#draw();
  }

  #draw() {
    for (const [name, tab] of this.#tabs) {
      if (!tab.dataset.function) continue;
      const check = this.#checks.find((each) => each.name === name);
      if (check) tab.dataset.status = check.status;
      else delete tab.dataset.status;
      const verdict = check?.started ? "started" : check?.status;
      const unjudged = this.#written.includes(name) ? "yours" : "stand-in";
      const state = verdict && verdict !== "missing" ? verdict : unjudged;
      tab.dataset.state = state;
      need(`[data-function="${name}"] .state`).textContent = WORDS[state];
    }
  }
}
