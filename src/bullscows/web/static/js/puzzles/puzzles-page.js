/** The puzzles, with those that are solved. @import { Shapes } from "../lib/types.js" */
import { reason, request } from "../lib/api.js";
import { el, fill, linkButton, need } from "../lib/dom.js";
import { deadEnd } from "../lib/forms.js";

/** @param {string} mode @param {Shapes["GradeJson"]} grade */
function numbers(mode, { grade, count, solved, flawless }) {
  return Array.from({ length: count }, (_, at) => {
    const number = at + 1;
    const [look, words] = flawless.includes(number)
      ? ["flawless", ", solved with no slip or hint"]
      : solved.includes(number)
        ? ["solved", ", solved"]
        : ["", ""];
    const attributes = {
      href: `/puzzles/${mode}-${grade}-${number}`,
      class: look,
      "aria-label": `${number}${words}`,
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
    const stars = flawless.length ? `, ${flawless.length} with no slip or hint` : "";
    fill(need(`#${grade} .solved-count`), `Solved: ${solved.length} of ${count}${stars}`);
    fill(
      need(`#${grade} .actions`),
      !!next &&
        linkButton(`Play ${grade} puzzle ${next}`, `/puzzles/${mode}-${grade}-${next}`, true),
    );
    fill(need(`#${grade} .numbers`), ...numbers(mode, each));
  }
}

addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
show().catch((error) => deadEnd(reason(error)));
