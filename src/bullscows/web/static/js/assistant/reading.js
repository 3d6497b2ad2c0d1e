/** Having the server read typed or pasted rows.
 * @import { Choice } from "./preview.js"
 * @import { Row, Shapes } from "../lib/types.js"
 * @import { RulesForm } from "./rules.js" */
import { Refusal, request } from "../lib/api.js";
import { button, el, fill, need } from "../lib/dom.js";
import { choiceOf, onSubmit, setFields } from "../lib/forms.js";
import { t } from "../lib/messages.js";
import { shortScore } from "../lib/words.js";
import { preview } from "./preview.js";

/** @typedef {Shapes["RowsRead"]} RowsRead */

/**
 * The rows in the text. If they need other rules, the form offers to switch, and there are none.
 * @param {"row" | "rows"} what @param {string} text
 * @param {HTMLFormElement} form @param {RulesForm} game
 * @returns {Promise<RowsRead | null>}
 */
export async function readRows(what, text, form, game) {
  await game.settled;
  const { rules } = game;
  const read = await request(
    `POST /internal/assistant/${what}`,
    {},
    {
      rules: choiceOf(rules),
      text,
    },
  );
  if (game.rules !== rules) return readRows(what, text, form, game);
  const other = read.other_rules;
  if (!other) return read;
  const change = () => {
    const typed = Object.fromEntries(new FormData(form));
    game.use(other);
    setFields(form, typed);
    form.requestSubmit();
  };
  const offer = button(t("Switch to {rules}", { rules: other.title }), change);
  fill(need(`#${form.id} .problem`), read.remark, el("span", { class: "actions offer" }, offer));
  return null;
}

/** Run the form for pasted text and files. Nothing is added until the player has seen it.
 * @param {RulesForm} game @param {() => Row[]} rows @param {(choice: Choice) => void} take */
export function onPaste(game, rows, take) {
  const form = need("#paste", HTMLFormElement);
  const chooser = need("#file", HTMLInputElement);
  onSubmit(form, async ({ text }) => {
    const read = await readRows("rows", text, form, game);
    if (!read) return;
    if (!read.rows.length) {
      const example = `1234 = ${shortScore({ bulls: 1, cows: 2 })}`;
      const message = t("I found no rows there. Write each like {example}.", { example });
      throw new Refusal({ code: "no_rows", message });
    }
    let before, choice;
    // Another tab may change the rows while the player decides, and then the choice is stale.
    do {
      before = rows();
      choice = await preview(game.rules, before, read);
    } while (choice && choice !== "mend" && rows() !== before);
    if (choice === "mend") need("#paste textarea").focus();
    else if (choice) {
      form.reset();
      take(choice);
    }
  });
  chooser.addEventListener("change", async () => {
    const file = chooser.files?.[0];
    const most = Number(form.dataset.mostBytes);
    if (!file) return;
    if (file.size > most) {
      fill(
        need("#paste .problem"),
        t("That file is too big. The limit is {size} KB.", { size: most / 1024 }),
      );
    } else {
      setFields(form, { text: await file.text() });
      form.requestSubmit();
    }
    // Otherwise choosing the same file again, once it is mended, would do nothing.
    chooser.value = "";
  });
}
