/** Export and import. */
import { Refusal, slowRequest } from "../lib/api.js";
import { el, fill, need } from "../lib/dom.js";
import { onSubmit } from "../lib/forms.js";
import { sentences, t, tn } from "../lib/messages.js";
import { aboutMerge } from "./news.js";

const chooser = need("#file", HTMLInputElement);
const importForm = need("#import", HTMLFormElement);

/** Do a form's work, saying meanwhile that it is under way, and then how it went.
 * @param {string} id @param {string} meanwhile @param {() => Promise<(Node | string)[]>} work */
function report(id, meanwhile, work) {
  const done = need(`${id} .done`);
  onSubmit(need(id, HTMLFormElement), async () => {
    fill(done, meanwhile);
    const said = await work().finally(() => fill(done));
    fill(done, ...said);
  });
}

report("#export", t("Gathering your games…"), async () => {
  const file = /** @type {{games: [], puzzles: []}} */ (await slowRequest("GET /api/export"));
  const { games, puzzles } = file;
  if (!games.length && !puzzles.length)
    return [t("There is nothing to save yet. Finish a game first.")];
  const name = `bullscows-games-${new Date().toISOString().slice(0, 10)}.json`;
  const href = URL.createObjectURL(new Blob([JSON.stringify(file)], { type: "application/json" }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return [
    sentences(
      games.length > 0 && tn("Exported {count} game.", "Exported {count} games.", games.length),
      puzzles.length > 0 &&
        tn("Exported {count} puzzle.", "Exported {count} puzzles.", puzzles.length),
      t("Look for {file} in your downloads.", { file: name }),
    ),
  ];
});

report("#import", t("Checking every game…"), async () => {
  const merged = await slowRequest("POST /api/import", {}, await chosenFile());
  const { added, skipped } = merged;
  if (!added && !skipped) return [t("That file holds no games or puzzles, so nothing was added.")];
  const words = t("Games and puzzles: {added} added, {skipped} here already.", { added, skipped });
  return [
    el("p", {}, words),
    ...aboutMerge(merged),
    el("a", { href: "/progress" }, t("See your past games")),
  ];
});

/** A copy in memory: sending a file that has since been moved would look like a lost signal. */
async function chosenFile() {
  const [file] = chooser.files ?? [];
  // Otherwise choosing the same file again would not be noticed.
  chooser.value = "";
  const { largest, tooLarge = "" } = importForm.dataset;
  if (file.size > Number(largest)) throw new Refusal({ code: "file_too_large", message: tooLarge });
  const bytes = await file.arrayBuffer().catch(() => {
    const message = t("{file} cannot be read. Choose it again.", { file: file.name });
    throw new Refusal({ code: "cannot_read", message });
  });
  return new Blob([bytes]);
}

need("#choose").addEventListener("click", () => chooser.click());
chooser.addEventListener("change", () => chooser.files?.length && importForm.requestSubmit());
