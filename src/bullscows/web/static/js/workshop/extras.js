/** What is kept beside a program. It may come from any browser, so it is read with care. */

/** @typedef {Record<string, unknown>} Extras */
/** @typedef {"plan" | "gaps"} Help */

/** The most help that has been asked for, by function. @param {Extras} extras
 * @returns {Record<string, Help>} */
export const helpIn = (extras) =>
  Object.fromEntries(
    Object.entries(Object(extras.help)).flatMap(([name, help]) =>
      help === "plan" || help === "gaps" ? [[name, help]] : [],
    ),
  );

/** How many lines of "Text or integer?" are done. @param {Extras} extras */
export const typesIn = (extras) => (typeof extras.types === "number" ? extras.types : 0);
