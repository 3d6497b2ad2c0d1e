import { openForClass, openTeachersCopy } from "../classroom/opening.js";
import { need } from "../lib/dom.js";
import { POCKET } from "../lib/edition.js";
import { awaitFetch } from "./first-use.js";
import { moveOldWork } from "./old-work.js";
import { NOBODY, Work } from "./work.js";
import { Workshop } from "./workshop.js";

if (document.querySelector("#first-use")) awaitFetch();
else {
  const given = JSON.parse(need("#given").textContent ?? "");
  const copy = new URLSearchParams(location.search).get("copy");
  /** @param {Work} work */
  const open = (work) => new Workshop(given, work);
  moveOldWork();
  if (POCKET) open(new Work(NOBODY));
  else if (copy) openTeachersCopy(copy, open);
  else openForClass(open);
}
