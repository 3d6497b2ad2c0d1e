/** Cutting one function out of a program, to be shown alone. */

/**
 * The text before the function, the function, and the text after it. It reaches to the lesson's
 * next function, so that a helper or a line that has lost its indent stays in sight.
 * A function that is missing, or is there twice, cannot be shown alone.
 * @param {string} program @param {string | null} name @param {string[]} functions the lesson's
 * @returns {[string, string, string]}
 */
export function around(program, name, functions) {
  const starts = [...program.matchAll(/^def[ \t]+(\w+)/gm)].filter(([, each]) =>
    functions.includes(each),
  );
  const own = starts.filter(([, each]) => each === name);
  if (own.length !== 1) return ["", program, ""];
  const from = own[0].index;
  const next = starts.find(({ index }) => index > from)?.index;
  const shown = program.slice(from, next).split("\n");
  while (!shown.at(-1)?.trim()) shown.pop();
  const part = shown.join("\n");
  return [program.slice(0, from), part, program.slice(from + part.length)];
}
