/** Colours to tap, for a code that is typed unseen. @import { Rules } from "../lib/types.js" */
import { latinFor } from "../board/keys.js";
import { inPadOrder, keyGrid } from "../board/pad.js";
import { peg } from "../board/pieces.js";
import { request } from "../lib/api.js";
import { button, fill, icon, need } from "../lib/dom.js";
import { chosenRules, valuesOf } from "../lib/forms.js";
import { t } from "../lib/messages.js";
import { symbolName } from "../lib/words.js";

// As on the board, a key of another script types the Latin letter in its place.
addEventListener("keydown", (event) => {
  const { target: field, ctrlKey, altKey, metaKey, isComposing } = event;
  const symbol = latinFor(event);
  if (!(field instanceof HTMLInputElement && field.name === "secret" && symbol)) return;
  if (ctrlKey || altKey || metaKey || isComposing) return;
  event.preventDefault();
  field.setRangeText(symbol, field.selectionStart ?? 0, field.selectionEnd ?? 0, "end");
});

/** Fit the form's secret field to these rules. @param {HTMLFormElement} form @param {Rules} rules */
export function showSecretPad(form, rules) {
  const field = need(`#${form.id} [name=secret]`, HTMLInputElement);
  const pad = need(`#${form.id} .tap-keys`);
  const isColours = rules.mode === "colours";
  field.inputMode = isColours ? "text" : "numeric";
  const wanted = isColours ? `${rules.alphabet} ${rules.length}` : "";
  if (pad.dataset.laidFor === wanted) return;
  pad.dataset.laidFor = wanted;
  if (!isColours) return fill(pad);
  const keys = inPadOrder(rules).map((symbol) => {
    const type = () => {
      if (field.value.length < rules.length) field.value += symbol;
    };
    return button(peg(symbol), type, { class: "key", "aria-label": symbolName(rules, symbol) });
  });
  const back = () => {
    field.value = field.value.slice(0, -1);
  };
  fill(
    pad,
    keyGrid(rules, keys),
    button(icon("back"), back, { class: "key", "aria-label": t("Backspace") }),
  );
}

/** Keep the pad in step with the rules that the form itself chooses. @param {HTMLFormElement} form */
export function followRules(form) {
  let latest = 0;
  const update = async () => {
    const mine = ++latest;
    // Impossible rules are explained when the form is sent.
    const rules = await request("GET /internal/rules", chosenRules(valuesOf(form))).catch(
      () => null,
    );
    if (rules && mine === latest) showSecretPad(form, rules);
  };
  form.addEventListener("change", update);
  addEventListener("pageshow", update);
  update();
}
