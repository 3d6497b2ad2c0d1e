import { need } from "./dom.js";

need("#print").addEventListener("click", () => print());

// Several pages lead here, and a form keeps its choices only if it is reached through the history.
need("#back").addEventListener("click", (event) => {
  if (history.length > 1 && document.referrer.startsWith(`${location.origin}/`)) {
    event.preventDefault();
    history.back();
  }
});
