/** A row of buttons with one name, of which one is pressed. */

/** @param {Element} within @param {string} name @param {string} value */
export function showChoice(within, name, value) {
  for (const each of within.querySelectorAll(`button[name=${name}]`))
    each.setAttribute("aria-pressed", String(each.getAttribute("value") === value));
}

/** @param {Element} within @param {string} name @param {(value: string) => unknown} pick */
export function onChoice(within, name, pick) {
  for (const each of within.querySelectorAll(`button[name=${name}]`))
    each.addEventListener("click", () => {
      const value = each.getAttribute("value") ?? "";
      showChoice(within, name, value);
      pick(value);
    });
}
