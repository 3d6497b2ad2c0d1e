/** The teacher's controls for a room. They may be on the projector. @import { Room } from "../lib/types.js" */
import { addressOf, reason, request } from "../lib/api.js";
import { confirmed, openDialog } from "../lib/dialog.js";
import { actions, button, el, fill, linkButton } from "../lib/dom.js";

const OPTIONS = /** @type {const} */ ([
  ["locked", "Lock the room, so that nobody new can join"],
  ["gives_nicknames", "Give new pupils friendly nicknames"],
  ["keeps_work", "Keep the room for the programming lessons"],
]);

export class Manage {
  #problem = el("p", { class: "problem", role: "alert" });
  #closes = el("p", { class: "fine" });
  #register = el("ul", { class: "register" });
  #boxes = OPTIONS.map(() => el("input", { type: "checkbox" }));
  /** @type {Map<string, HTMLElement>} */
  #lines = new Map();

  /** @param {{room_id: string}} params */
  constructor(params) {
    this.params = params;
    OPTIONS.forEach(([name], at) => {
      const box = this.#boxes[at];
      const set = () =>
        request("PUT /internal/rooms/{room_id}/options", params, { [name]: box.checked });
      box.addEventListener("change", () => this.#attempt(set));
    });
  }

  /** Keep up with the room, open or not. @param {Room} room @param {{number: number, nickname: string}[]} pupils */
  update(room, pupils) {
    const options = JSON.stringify(OPTIONS.map(([name]) => room[name]));
    if (options !== this.#closes.dataset.options) {
      this.#closes.dataset.options = options;
      OPTIONS.forEach(([name], at) => {
        this.#boxes[at].checked = room[name];
        this.#boxes[at].disabled = name === "keeps_work" && room.keeps_work;
      });
    }
    const when = new Date(room.expires_at * 1000).toLocaleString("en-GB", {
      dateStyle: "full",
      timeStyle: "short",
    });
    fill(
      this.#closes,
      `The room is erased on ${when}${room.keeps_work ? ", unless you use it again" : ""}.`,
    );
    // Lines stay where they are, so that Remove is never pressed on a name that has just moved.
    const wanted = new Map(pupils.map((pupil) => [`${pupil.number} ${pupil.nickname}`, pupil]));
    for (const [key, line] of this.#lines) {
      if (wanted.has(key)) continue;
      if (line.contains(document.activeElement))
        line.closest("dialog")?.querySelector("button")?.focus();
      line.remove();
      this.#lines.delete(key);
    }
    for (const [key, pupil] of wanted) {
      if (!this.#lines.has(key))
        this.#lines.set(key, this.#register.appendChild(this.#line(pupil)));
    }
  }

  open() {
    fill(this.#problem);
    const results = addressOf("/internal/rooms/{room_id}/results.csv", this.params);
    openDialog(
      "Manage the room",
      ...OPTIONS.map(([, label], at) => el("label", { class: "check" }, this.#boxes[at], label)),
      actions(
        linkButton("Download race results (CSV)", results),
        button("Teacher's key", () => this.#attempt(() => this.#showKey())),
        button("New return codes", () => this.#attempt(() => this.#replaceCodes())),
        button("Erase the room", () => this.#attempt(() => this.#erase())),
      ),
      this.#closes,
      this.#problem,
      el("h3", {}, "Pupils"),
      el(
        "p",
        { class: "fine" },
        "A removed nickname cannot be used again. Its pupil keeps their work, and chooses another while the room is unlocked.",
      ),
      this.#register,
    );
  }

  /** @param {{number: number, nickname: string}} pupil */
  #line({ number, nickname }) {
    const remove = () =>
      request("DELETE /internal/rooms/{room_id}/pupils/{number}", { ...this.params, number });
    const attributes = { class: "button small", "aria-label": `Remove ${nickname}` };
    return el(
      "li",
      {},
      el("bdi", {}, nickname),
      button("Remove", () => this.#attempt(remove), attributes),
    );
  }

  async #showKey() {
    const warning =
      "Anyone who has it can control the room and read the work. Turn the projector off first.";
    if (!(await confirmed("Show the teacher's key?", warning, "Show it", "Not now"))) return;
    const key = await request("POST /internal/rooms/{room_id}/key", this.params);
    const shown = el("div", { class: "code-and-advice", role: "status" }, ...keyInWords(key));
    const problem = el("p", { class: "problem", role: "alert" });
    const replace = async () => {
      const detail =
        "The old key stops working, and every other browser that runs this room must type the new one.";
      if (!(await confirmed("Make a new key?", detail, "Make one", "Cancel"))) return;
      fill(shown, ...keyInWords(await request("PUT /internal/rooms/{room_id}/key", this.params)));
    };
    const leave = async () => {
      await request("DELETE /internal/rooms/{room_id}/teacher", this.params);
      location.replace("/class");
    };
    openDialog(
      "Teacher's key",
      shown,
      el(
        "p",
        { class: "fine" },
        "On a shared computer, leave when you have finished. The key brings you back.",
      ),
      actions(
        button("Make a new key", () => this.#attempt(replace, problem)),
        button("Leave this computer", () => this.#attempt(leave, problem)),
      ),
      problem,
    );
  }

  async #replaceCodes() {
    const detail =
      "Every pupil's code stops working, and they must type their new one to go on. Their work is kept. Turn the projector off first.";
    if (!(await confirmed("Make new return codes?", detail, "Make them", "Cancel"))) return;
    const list = el("ul", { class: "register" });
    const problem = el("p", { class: "problem", role: "alert" });
    const advice = "Copy these down before you close this, and give each pupil their own.";
    openDialog("New return codes", el("p", {}, advice), list, problem);
    this.#attempt(async () => {
      const { pupils } = await request("GET /internal/rooms/{room_id}/grid", this.params);
      for (const { number, name } of pupils) {
        const code = await request("POST /internal/rooms/{room_id}/pupils/{number}/return-code", {
          ...this.params,
          number,
        });
        list.append(el("li", {}, el("bdi", {}, name), el("code", {}, code)));
      }
    }, problem);
  }

  async #erase() {
    const detail =
      "Its nicknames, results and programs are gone for good. Download what you want first.";
    if (!(await confirmed("Erase this room?", detail, "Erase it", "Keep it"))) return;
    await request("DELETE /internal/rooms/{room_id}", this.params);
    location.replace("/class");
  }

  /** @param {() => Promise<unknown>} action */
  #attempt(action, problem = this.#problem) {
    fill(problem);
    action().catch((error) => fill(problem, reason(error)));
  }
}

/** @param {string | null} key */
function keyInWords(key) {
  const hidden =
    "The key that you wrote down still works, but it cannot be shown here. If you have lost it, make a new one.";
  const advice =
    "Write it down. Type it at /join to run this room from your phone or another computer.";
  return key
    ? [el("p", { class: "private-code" }, key), el("p", {}, advice)]
    : [el("p", {}, hidden)];
}
