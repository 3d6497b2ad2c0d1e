/** The runner's record of a run (teach/runner/trace.py), made safe, and what each step did in words. */
/** @import { Shown } from "./value.js" */
import { t } from "../lib/messages.js";
import { asLine, asText } from "./sandbox.js";

const MOST_STEPS = 5000;
const MOST_VARIABLES = 24;

/** @typedef {Shown & {name: string, isChanged: boolean}} Variable */
/**
 * `ending` is how the whole run ended, on its last step.
 * @typedef {{line: number, inside: string, variables: Variable[], sentences: string[],
 *   returned: Shown | null, printed: string, ending: string, isFault: boolean}} Step
 */

/** Why the runner cut it short. @type {Map<unknown, string>} */
const STOPS = new Map([
  ["endless loop", t("This loop seems never to end, so it was stopped. What would make it stop?")],
  ["endless printing", t("It kept on printing, so it was stopped. What would make the loop stop?")],
  ["too many steps", t("It took too many steps, so it was stopped here.")],
]);

/** @param {unknown} value @returns {any[]} */
const asList = (value) => (Array.isArray(value) ? value : []);

/** @param {any} reply @returns {{steps: Step[], opens: number, ending: string,
 *   isLeftOut: (line: number) => boolean}} */
export function readTrace(reply) {
  const outcome = Object(asList(reply?.outcomes).at(-1) ?? reply);
  const trace = Object(outcome.trace);
  const values = asList(trace.values);
  const steps = asList(trace.steps)
    .slice(0, MOST_STEPS)
    .map((step) => readStep(Object(step), values));
  const ending = endingOf(outcome);
  Object.assign(steps.at(-1) ?? {}, { ending, isFault: outcome.end === "error" });
  const leftOut = asList(trace.left_out).map((each) => asList(each).map(asLine));
  return {
    steps,
    opens: Math.min(asLine(trace.opens), steps.length - 1),
    ending,
    isLeftOut: (line) => leftOut.some(([first, last]) => first <= line && line <= last),
  };
}

/** @param {any} outcome */
function endingOf({ end, error }) {
  if (end === "waiting") return t("It is waiting for the player to type.");
  if (end !== "error") return t("That is the end.");
  return STOPS.get(error?.kind) ?? (asText(error?.advice) || asText(error?.said));
}

/** @param {any} step @param {unknown[]} values @returns {Step} */
function readStep(step, values) {
  const variables = asList(step.variables)
    .slice(0, MOST_VARIABLES)
    .map((at) => {
      const [name, written, type] = asList(values[asLine(at)]).map(asText);
      return { name, written, type, isChanged: asList(step.changed).includes(name) };
    });
  const typed = "typed" in step ? `${asText(step.typed)}\n` : "";
  return {
    line: asLine(step.line),
    inside: asText(step.function),
    variables,
    sentences: sentencesOf(step, variables),
    returned: step.returned ?? null,
    printed: `${step.after_gap ? "\n…\n" : ""}${asText(step.printed)}${typed}`,
    ending: "",
    isFault: false,
  };
}

/** @param {any} step @param {Variable[]} variables */
function sentencesOf(step, variables) {
  const [name, line, caller] = [asText(step.function), asLine(step.line), asLine(step.called_from)];
  if ("called_from" in step)
    return [
      caller
        ? t("Line {line} calls `{name}`.", { line: caller, name })
        : t("`{name}` starts.", { name }),
    ];
  const sentences = [
    step.after_gap && t("Many steps are left out before this one."),
    step.raised &&
      t("Line {line} causes an error: `{error}`.", { line, error: asText(step.raised) }),
    step.test === true && t("The test on line {line} is True.", { line }),
    step.test === false && t("The test on line {line} is False.", { line }),
    "typed" in step && t('The player types "{typed}".', { typed: asText(step.typed) }),
    step.printed && !("typed" in step) && t("Line {line} prints on the screen.", { line }),
    ...variables
      .filter(({ isChanged }) => isChanged)
      .map(({ name, written, type }) =>
        t("`{name}` is now `{value}`, {type}.", { name, value: written, type }),
      ),
  ].filter(Boolean);
  return sentences.length || step.returned
    ? sentences
    : [t("Line {line} changes no variable here.", { line })];
}
