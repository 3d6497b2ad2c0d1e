import { joinToClass } from "../classroom/my-class.js";
import { need } from "../lib/dom.js";
import { POCKET } from "../lib/edition.js";
import { awaitFetch } from "./first-use.js";
import { Workshop } from "./workshop.js";

if (document.querySelector("#first-use")) awaitFetch();
else {
  const given = JSON.parse(need("#given").textContent ?? "");
  const workshop = new Workshop(given);
  if (!POCKET) joinToClass(workshop, given.starter);
}
