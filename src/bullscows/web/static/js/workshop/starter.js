/**
 * The two comments that head the starter: the game's name, and a line for the pupil's. That line
 * begins `# Name` in every language, as in `# Name / Nombre:`, so that it can always be found.
 */

const NAME_LINE = /^([ \t]*#[ \t]*name(?:[ \t]*\/[^:：\n]*)?[ \t]*[:：])(.*)$/im;

/** @param {string} program */
export const nameIn = (program) => program.match(NAME_LINE)?.[2].trim() ?? "";

/** @param {string} program @param {string} name */
export const withName = (program, name) =>
  NAME_LINE.test(program)
    ? program.replace(NAME_LINE, (_, label) => `${label} ${name}`)
    : `# Name: ${name}\n${program}`;

/** Whether it is the untouched starter, in any language. @param {string} program @param {string} starter */
export function isStarter(program, starter) {
  const [title, signed = "", ...code] = program.split("\n");
  const isHeaded = title.startsWith("#") && NAME_LINE.test(signed) && !nameIn(signed);
  return isHeaded && code.join("\n") === starter.split("\n").slice(2).join("\n");
}
