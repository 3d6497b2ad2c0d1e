import { need } from "../lib/dom.js";
import { awaitFetch } from "../workshop/first-use.js";
import { offerFiles } from "./chooser.js";
import { MarkingPage } from "./marking.js";

if (document.querySelector("#first-use")) awaitFetch();
else {
  const given = JSON.parse(need("#given").textContent ?? "");
  offerFiles(new MarkingPage(given), given.mostFiles);
}
