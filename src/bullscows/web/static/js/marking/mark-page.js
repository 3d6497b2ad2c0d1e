import { need } from "../lib/dom.js";
import { POCKET } from "../lib/edition.js";
import { awaitFetch } from "../workshop/first-use.js";
import { offerFiles } from "./chooser.js";
import { MarkingPage } from "./marking.js";
import { markRoom } from "./room.js";

if (document.querySelector("#first-use")) awaitFetch();
else {
  const given = JSON.parse(need("#given").textContent ?? "");
  const page = new MarkingPage(given);
  const room = new URLSearchParams(location.search).get("room");
  if (room && !POCKET) markRoom(page, room);
  else offerFiles(page, given.mostFiles);
}
