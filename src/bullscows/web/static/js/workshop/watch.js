/** Watch it run: one call is recorded, and the pupil goes through it a line at a time. */
/** @import { Interpreter } from "./sandbox.js" */
/** @import { Step, Variable } from "./trace.js" */

import { openDialog } from "../lib/dialog.js";
import { button, el, fill, icon } from "../lib/dom.js";
import { t, tc, tparts } from "../lib/messages.js";
import { asText, Ended } from "./sandbox.js";
import { readTrace } from "./trace.js";
import { code, valueChip, withCode } from "./value.js";

// The runner ends ordinary loops itself. This is for a program that is stuck inside one line.
const MOST_MILLISECONDS = 5000;
const PLAY_MILLISECONDS = 900;

/** A request to the runner, with its program. `why` is shown above it.
 * @typedef {{program: string, why?: string} & Record<string, unknown>} Request */

/** @type {() => Interpreter} */
let idlePython;

/** A page says once where there is a Python to record in. @param {() => Interpreter} python */
export function watchWith(python) {
  idlePython = python;
}

/** @param {Request} request */
export const watchButton = (request, label = t("Watch it run")) =>
  button([icon("run"), label], () => watch(request), { class: "button small watch-it" });

/** @param {Request} request */
async function watch({ why, ...request }) {
  if (document.querySelector("dialog.watch")) return;
  const place = el("div", { class: "watch-parts" }, el("p", { role: "status" }, t("Running it…")));
  const reason = why && el("p", { class: "watch-why" }, ...withCode(why));
  const dialog = openDialog(t("Watch it run"), reason, place);
  dialog.classList.add("watch");
  const python = idlePython();
  let timer = 0;
  try {
    await python.ready;
    timer = setTimeout(() => python.end("stuck"), MOST_MILLISECONDS);
    const reply = await python.ask({ runner: JSON.stringify({ ...request, trace: true }) });
    const { steps, opens, ending, isLeftOut } = readTrace(JSON.parse(asReply(reply)));
    if (steps.length)
      new Player(dialog, place, request.program, steps, isLeftOut).show(opens, true);
    else say(place, t("No line of your program ran, so there is nothing to watch."), ending);
  } catch (error) {
    if (!(error instanceof Ended || error instanceof SyntaxError)) throw error;
    const isStuck = error instanceof Ended && error.why === "stuck";
    say(
      place,
      isStuck
        ? t("One line took too long, so it was stopped. Look for a huge number or a huge range.")
        : t("Python stopped before the end. Close this, and try again."),
    );
  } finally {
    clearTimeout(timer);
  }
}

/** @param {unknown} reply */
const asReply = (reply) => (typeof reply === "string" ? reply : "");

/** @param {HTMLElement} place @param {string[]} sentences */
function say(place, ...sentences) {
  const lines = sentences.map((each) => el("p", {}, ...withCode(asText(each))));
  fill(place, el("div", { role: "alert" }, ...lines));
}

class Player {
  #steps;
  #lines;
  #at = 0;
  #timer = 0;
  #listing = el("ol", { class: "watch-code", tabindex: 0, "aria-label": t("Your program") });
  #told = el("div", { class: "watch-told", role: "status" });
  #variables = el("table", { class: "watch-variables" });
  #screen = el("pre", { translate: "no" });
  #printed = el("div", { class: "watch-screen" }, el("h3", {}, t("On the screen")), this.#screen);
  #count = el("span", { class: "fine", "aria-hidden": "true" });
  #slider = el("input", {
    type: "range",
    min: 1,
    "aria-label": tc("watching a program line by line", "Step"),
  });
  #start = button(tc("watching a program line by line", "Start"), () => this.#go(0));
  #back = button(tc("watching a program line by line", "Back"), () => this.#go(this.#at - 1));
  #next = button(tc("watching a program line by line", "Next"), () => this.#go(this.#at + 1), {
    class: "button primary",
  });
  #play = button(tc("watching a program line by line", "Play"), () => this.#playOrPause());

  /** @param {HTMLDialogElement} dialog @param {HTMLElement} place
   * @param {string} program @param {Step[]} steps @param {(line: number) => boolean} isLeftOut */
  constructor(dialog, place, program, steps, isLeftOut) {
    this.#steps = steps;
    this.#lines = program.split("\n");
    const lit = new Set(steps.map(({ line }) => line));
    const kept = this.#lines
      .map((text, at) => ({ text, line: at + 1 }))
      .filter(({ text, line }) => lit.has(line) || !(isLeftOut(line) || text.startsWith("#")))
      .filter(({ text }, at, all) => text.trim() || all[at - 1]?.text.trim());
    this.#listing.append(...kept.map(listed));
    const turning = new ResizeObserver(() => this.#light(steps[this.#at], true));
    turning.observe(this.#listing);
    dialog.addEventListener("close", () => turning.disconnect());
    this.#slider.max = String(steps.length);
    this.#slider.addEventListener("input", () => this.#go(this.#slider.valueAsNumber - 1));
    const state = el(
      "section",
      { class: "watch-state", tabindex: 0, "aria-label": t("What has happened") },
      this.#told,
      this.#variables,
      this.#printed,
    );
    const buttons = [this.#start, this.#back, this.#next, this.#play];
    const controls = el("div", { class: "watch-controls" }, ...buttons, this.#slider, this.#count);
    fill(place, this.#listing, state, controls);
    dialog.addEventListener("close", () => this.#pause());
    dialog.addEventListener("keydown", (event) => {
      const { key, altKey, metaKey, target } = event;
      const at = this.#at;
      const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: steps.length }[key];
      if (to === undefined || altKey || metaKey || target === this.#slider) return;
      event.preventDefault();
      this.#go(to);
    });
    this.#back.focus();
  }

  /** @param {number} at */
  show(at, mustCentre = false) {
    const last = this.#steps.length - 1;
    this.#at = Math.max(0, Math.min(at, last));
    const step = this.#steps[this.#at];
    this.#light(step, mustCentre);
    this.#tell(step);
    this.#showVariables(step);
    const printed = this.#steps.slice(0, this.#at + 1).map((each) => each.printed);
    this.#screen.textContent = printed.join("").trimEnd().split("\n").slice(-5).join("\n");
    this.#printed.hidden = !this.#screen.textContent;
    this.#count.textContent = t("Step {step} of {steps}", { step: this.#at + 1, steps: last + 1 });
    this.#slider.value = String(this.#at + 1);
    this.#slider.setAttribute("aria-valuetext", this.#count.textContent);
    // A disabled button would drop the keyboard's place.
    for (const each of [this.#start, this.#back]) each.ariaDisabled = this.#at ? null : "true";
    this.#next.ariaDisabled = this.#at === last ? "true" : null;
  }

  /** @param {number} at */
  #go(at) {
    this.#pause();
    this.show(at);
  }

  #playOrPause() {
    if (this.#timer) return this.#pause();
    const last = this.#steps.length - 1;
    this.show(this.#at === last ? 0 : this.#at + 1);
    this.#play.textContent = tc("watching a program line by line", "Pause");
    this.#timer = setInterval(() => {
      this.show(this.#at + 1);
      if (this.#at === last) this.#pause();
    }, PLAY_MILLISECONDS);
  }

  #pause() {
    clearInterval(this.#timer);
    this.#timer = 0;
    this.#play.textContent = tc("watching a program line by line", "Play");
  }

  /** @param {Step} step @param {boolean} mustCentre */
  #light({ line, isFault }, mustCentre) {
    const listing = this.#listing;
    listing.querySelector("[aria-current]")?.removeAttribute("aria-current");
    listing.classList.toggle("at-fault", isFault);
    const lit = listing.querySelector(`[value="${line}"]`);
    if (!(lit instanceof HTMLElement)) return;
    lit.setAttribute("aria-current", "step");
    const top = lit.offsetTop - listing.scrollTop;
    if (mustCentre || top < 0 || top + lit.offsetHeight > listing.clientHeight)
      listing.scrollTop = lit.offsetTop - (listing.clientHeight - lit.offsetHeight) / 2;
  }

  /** @param {Step} step */
  #tell({ line, inside, sentences, returned, ending, isFault }) {
    const quoted = code(this.#lines[line - 1]?.trim() ?? "");
    const where = el(
      "span",
      { class: "spoken" },
      ...tparts("Line {line}: {code}", { line, code: quoted }),
    );
    this.#told.classList.toggle("at-fault", isFault);
    fill(
      this.#told,
      where,
      ...sentences.map((each) => el("p", {}, ...withCode(each))),
      returned &&
        el(
          "p",
          {},
          ...tparts("{name} returns: {value}", { name: code(inside), value: valueChip(returned) }),
        ),
      ending && el("p", { class: isFault ? "watch-fault" : "fine" }, ...withCode(ending)),
    );
  }

  /** @param {Step} step */
  #showVariables({ inside, variables }) {
    const title = inside ? t("Variables in `{name}`", { name: inside }) : t("Variables");
    this.#variables.hidden = !variables.length;
    fill(
      this.#variables,
      el("caption", {}, ...withCode(title)),
      el("tbody", {}, ...variables.map(row)),
    );
  }
}

/** @param {{text: string, line: number}} line */
function listed({ text, line }) {
  const words = text.trimStart();
  const indent = el("span", {}, text.slice(0, text.length - words.length));
  return el("li", { value: line, translate: "no" }, indent, el("span", {}, words));
}

/** @param {Variable} variable */
const row = (variable) =>
  el(
    "tr",
    { class: variable.isChanged && "changed" },
    el("th", { scope: "row" }, code(variable.name)),
    el("td", {}, valueChip(variable)),
    el("td", {}, variable.isChanged && tc("value of a variable", "new")),
  );
