/** The row of steps, with how each function stands, and the one step that is open. */
/** @import { Check } from "./checking.js" */

import { need } from "../lib/dom.js";
import { t, tc } from "../lib/messages.js";
import { STATE_WORDS } from "../marking/verdicts.js";

/** The step that has no function. */
export const TYPES = "types";

/** @type {Record<string, string>} */
const WORDS = { ...STATE_WORDS, empty: STATE_WORDS.missing, yours: t("not checked") };

export class Steps {
  /** The name of the open step's function, or of the open extension, or TYPES. */
  current = "";
  /** @type {(name: string) => void} */
  onOpen = () => {};
  /** @type {Map<string, HTMLElement>} */
  #tabs = new Map();
  /** @type {unknown[]} */
  #written = [];
  /** @type {Check[]} */
  #checks = [];
  #knowsTypes = false;

  constructor() {
    for (const tab of need(".steps").querySelectorAll("button")) {
      const name = tab.dataset.function ?? tab.dataset.extension ?? tab.dataset.aside;
      if (!name) continue;
      this.#tabs.set(name, tab);
      tab.addEventListener("click", () => this.open(name));
    }
    need("#more-steps").addEventListener("click", () => {
      this.#showExtensions();
      need("[data-extension]").focus();
    });
    this.openFirst();
    this.#draw();
  }

  /** The extension whose rules apply, which is the one that is open. */
  get extension() {
    return this.#tabs.get(this.current)?.dataset.extension ?? null;
  }

  get extensionTitle() {
    return this.#tabs.get(this.current)?.dataset.title ?? "";
  }

  /** The open step's function, if it has one. */
  get inHand() {
    return this.#tabs.get(this.current)?.dataset.function ?? null;
  }

  get functions() {
    return [...this.#tabs.values()].flatMap(({ dataset }) => dataset.function ?? []);
  }

  /** @param {string} name */
  has(name) {
    return this.#tabs.has(name);
  }

  /** @param {string} name */
  open(name) {
    if (!this.has(name)) return;
    this.current = name;
    document.body.dataset.step = name;
    if (this.extension) this.#showExtensions();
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

  openNext() {
    const names = [...this.#tabs.keys()];
    this.open(names[names.indexOf(this.current) + 1]);
  }

  /** The step to take on the way to a function. Check knows nothing of TYPES. @param {string} name */
  towards(name) {
    const names = [...this.#tabs.keys()];
    const isJustAfter = names[names.indexOf(TYPES) + 1] === name;
    return isJustAfter && !this.#knowsTypes && !this.#written.includes(name) ? TYPES : name;
  }

  /** @param {string} name */
  titleOf(name) {
    return this.#tabs.get(name)?.title ?? name;
  }

  /** @param {unknown[]} written the functions that have something in them */
  showWritten(written) {
    this.#written = written;
    if (written.includes("main")) this.#showExtensions();
    this.#draw();
  }

  /** @param {Check[]} checks */
  showChecks(checks) {
    this.#checks = checks;
    this.#draw();
  }

  /** @param {boolean} isDone */
  showTypes(isDone) {
    this.#knowsTypes = isDone;
    need("[data-aside]").dataset.state = isDone ? "pass" : "empty";
    need("[data-aside] .state").textContent = isDone ? tc("state of a step", "done") : "";
  }

  #showExtensions() {
    for (const tab of this.#tabs.values()) tab.hidden = false;
    need("#more-steps").hidden = true;
  }

  #draw() {
    for (const [name, tab] of this.#tabs) {
      if (!tab.dataset.function) continue;
      const check = this.#checks.find((each) => each.name === name);
      if (check) tab.dataset.status = check.status;
      else delete tab.dataset.status;
      const verdict = check?.started ? "started" : check?.status;
      const unjudged = this.#written.includes(name) ? "yours" : "empty";
      const state = verdict && verdict !== "missing" ? verdict : unjudged;
      tab.dataset.state = state;
      need(`[data-function="${name}"] .state`).textContent = WORDS[state];
    }
  }
}
