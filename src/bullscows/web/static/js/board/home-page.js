import { showFullBoard } from "./full.js";
import { gameWithId, orElse, resume } from "./solo.js";

const asked = new URLSearchParams(location.search);
const id = asked.get("game") ?? history.state?.game;
const daily = asked.get("daily");
const mode = daily ?? asked.get("mode");
const current = () => resume(mode ? { mode } : undefined, daily !== null, asked.get("day"));
const coming = typeof id === "string" ? orElse(gameWithId(id), current) : current();
showFullBoard(coming, daily !== null);
