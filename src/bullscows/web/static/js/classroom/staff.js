/** What only teachers see on their page, and the host's staff links. @import { Shapes } from "../lib/types.js" */

import { reason, request } from "../lib/api.js";
import { copyButton } from "../lib/copy.js";
import { confirmed, openDialog } from "../lib/dialog.js";
import { button, el, fill, need } from "../lib/dom.js";
import { onSubmit } from "../lib/forms.js";
import { t, tc } from "../lib/messages.js";

export async function showStaff() {
  const form = need("#new-link", HTMLFormElement);
  onSubmit(form, async ({ name }) => {
    const url = await request("POST /internal/staff/links", {}, { name });
    form.reset();
    const advice = t(
      "Send this to your colleague, and keep it from pupils. It works on each of their computers. It cannot be shown again.",
    );
    openDialog(
      name,
      el("p", {}, advice),
      el("p", { class: "link" }, url),
      copyButton(t("Copy the link"), url),
    );
    await draw();
  });
  need("#colleague button").addEventListener("click", () =>
    change("#colleague", () => request("DELETE /internal/staff")),
  );
  await draw();
}

async function draw() {
  const { is_staff, links } = await request("GET /internal/staff");
  for (const part of document.querySelectorAll(".for-staff"))
    part.toggleAttribute("hidden", !is_staff);
  need("#not-staff").hidden = is_staff;
  need("#colleague").hidden = !is_staff || !!links;
  need("#staff").hidden = !links;
  fill(need("#staff .register"), ...(links ?? []).map(line));
}

/** @param {string} where @param {() => Promise<unknown>} action */
const change = (where, action) =>
  action().then(draw, (error) => fill(need(`${where} .problem`), reason(error)));

/** @param {Shapes["StaffLink"]} link */
function line({ id, name, browsers }) {
  const withdraw = async () => {
    const detail = t(
      "{name} will no longer see the notes and answers. Their classes stay their own.",
      { name },
    );
    if (await confirmed(t("Take this link back?"), detail, t("Take it back"), t("Cancel")))
      change("#staff", () => request("DELETE /internal/staff/links/{link_id}", { link_id: id }));
  };
  return el(
    "li",
    {},
    el("bdi", {}, name),
    el("span", { class: "fine" }, t("Browsers: {browsers}", { browsers })),
    button(tc("a staff link", "Take back"), withdraw, {
      class: "button small",
      "aria-label": t("Take back the link of {name}", { name }),
    }),
  );
}
