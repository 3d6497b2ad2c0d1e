/** The puzzles, with those that are solved. @import { Shapes } from "../lib/types.js" */
import { reason, request } from "../lib/api.js";
import { el, fill, linkButton, need } from "../lib/dom.js";
import { deadEnd } from "../lib/forms.js";
import { t } from "../lib/messages.js";

/** @type {Record<string, (number: number) => string>} */
const PLAY = {
  easy: (number) => t("Play easy puzzle {number}", { number }),
  medium: (number) => t("Play medium puzzle {number}", { number }),
  hard: (number) => t("Play hard puzzle {number}", { number }),
};

/** @param {string} mode @param {Shapes["GradeJson"]} grade */
function numbers(mode, { grade, count, solved, flawless }) {
  return Array.from({ length: count }, (_, at) => {
    const number = at + 1;
    const [look, words] = flawless.includes(number)
      ? ["flawless", t("{number}, solved with no slip or hint", { number })]
      : solved.includes(number)
        ? ["solved", t("{number}, solved", { number })]
        : ["", String(number)];
    const attributes = {
      href: `/puzzles/${mode}-${grade}-${number}`,
      class: look,
      "aria-label": words,
    };
    return el("a", attributes, String(number));
  });
}

async function show() {
  const asked = /** @type {Shapes["CatalogueJson"]["mode"] | null} */ (
    new URLSearchParams(location.search).get("mode")
  );
  const { mode, grades } = await request("GET /internal/puzzles", asked ? { mode: asked } : {});
  need(`#modes [href$=${mode}]`).setAttribute("aria-current", "page");
  for (const each of grades) {
    const { grade, count, solved, flawless, next } = each;
    const counts = { solved: solved.length, total: count, flawless: flawless.length };
    const tally = flawless.length
      ? t("Solved: {solved} of {total}, {flawless} with no slip or hint", counts)
      : t("Solved: {solved} of {total}", counts);
    fill(need(`#${grade} .solved-count`), tally);
    fill(
      need(`#${grade} .actions`),
      !!next && linkButton(PLAY[grade](next), `/puzzles/${mode}-${grade}-${next}`, true),
    );
    fill(need(`#${grade} .numbers`), ...numbers(mode, each));
  }
}

addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
show().catch((error) => deadEnd(reason(error)));
