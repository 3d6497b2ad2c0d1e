/** The banner that shows for as long as anything is waiting for the server. Every page runs this. */
import { onAway } from "./api.js";
import { need } from "./dom.js";

onAway((why) => {
  const banner = need("#away");
  if (banner.textContent !== why) banner.textContent = why;
});
