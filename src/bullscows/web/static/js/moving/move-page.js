/** Export and import. */
import { Refusal, slowRequest } from "../lib/api.js";
import { el, fill, need } from "../lib/dom.js";
import { onSubmit } from "../lib/forms.js";
import { counted } from "../lib/words.js";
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

report("#export", "Gathering your games…", async () => {
  const file = /** @type {{games: [], puzzles: []}} */ (await slowRequest("GET /api/export"));
  const { games, puzzles } = file;
  if (!games.length && !puzzles.length)
    return ["There is nothing to save yet. Finish a game first."];
  const name = `bullscows-games-${new Date().toISOString().slice(0, 10)}.json`;
  const href = URL.createObjectURL(new Blob([JSON.stringify(file)], { type: "application/json" }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  const held = `${counted(games.length, "game")} and ${counted(puzzles.length, "puzzle")}`;
  return [`Exported ${held}. Look for ${name} in your downloads.`];
});

report("#import", "Checking every game…", async () => {
  const merged = await slowRequest("POST /api/import", {}, await chosenFile());
  const { added, skipped } = merged;
  if (!added && !skipped) return ["That file holds no games or puzzles, so nothing was added."];
  const [fresh, known] = [added, skipped].map((number) => number.toLocaleString("en-GB"));
  const words = `Games and puzzles: ${fresh} added, ${known} here already.`;
  return [
    el("p", {}, words),
    ...aboutMerge(merged),
    el("a", { href: "/progress" }, "See your past games"),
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
    const message = `${file.name} cannot be read. Choose it again.`;
    throw new Refusal({ code: "cannot_read", message });
  });
  return new Blob([bytes]);
}

need("#choose").addEventListener("click", () => chooser.click());
chooser.addEventListener("change", () => chooser.files?.length && importForm.requestSubmit());
