import { resume, Solo } from "../board/solo.js";
import { need } from "../lib/dom.js";

const solo = new Solo(need(".board"), { embedded: true });

need("#new").addEventListener("click", () => solo.next());
need("#stats").addEventListener("click", () => solo.showStats());
solo.attempt(() => solo.open(resume()));
