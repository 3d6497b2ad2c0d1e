/** Checks a class's programs again, in the teacher's browser, and saves the marks.
 * @import { Task } from "../classroom/tabs.js" @import { Check, Report } from "../workshop/checking.js" */
import { request } from "../lib/api.js";
import { shortened } from "../lib/words.js";
import { checkProgram } from "../workshop/checking.js";
import { offerFile } from "../workshop/files.js";
import { Ended, Sandbox } from "../workshop/sandbox.js";
import { LESSON } from "../workshop/work.js";
import { HandIns } from "./hand-ins.js";

/** @param {Report} report */
const rank = ({ checks, next, game }) =>
  next
    ? 2 * checks.filter(({ status }) => status === "pass").length + +(game.status === "pass")
    : 100;

/** @param {Check} check */
const verdict = ({ name, status, packed, line, started }) => ({
  name: shortened(name, 60),
  status: /** @type {"pass"} */ (status),
  message: shortened(packed),
  line: Math.min(line, 1e6),
  started,
});

export class ClassMarker {
  #sandbox;

  /** @param {string} room_id @param {Task[]} tasks @param {Record<string, string>} files */
  constructor(room_id, tasks, files) {
    this.room_id = room_id;
    this.tasks = tasks;
    this.#sandbox = new Sandbox(files);
  }

  /** Each mark is saved as it comes. Returns the groups whose programs are identical.
   * @param {AbortSignal} signal @param {(done: number, all: number) => Promise<void>} tell */
  async markAll(signal, tell) {
    const work = await this.#handedIn();
    const all = work.flatMap(({ task, pupils }) => pupils.map((pupil) => ({ task, ...pupil })));
    const identical = [];
    try {
      await tell(0, all.length);
      for (const [at, { task, number, programs }] of all.entries()) {
        await this.#mark(task.name, number, programs, signal);
        await tell(at + 1, all.length);
      }
      for (const { task, pupils } of work.filter((each) => each.pupils.length > 1)) {
        const { handIns, identical: groups } = await this.#read(pupils, signal);
        for (const group of groups)
          identical.push({ task, pupils: group.map((at) => handIns[at].pupil) });
      }
    } catch (error) {
      if (!(error instanceof Ended && signal.aborted)) throw error;
    }
    return identical;
  }

  /** A folder for each pupil, with the programs that are in use. */
  async downloadAll() {
    const rows = [];
    for (const { task, pupils } of await this.#handedIn()) {
      const { handIns } = await this.#read(pupils);
      const name = task.name === LESSON ? "bulls_and_cows.py" : `${task.name}.py`;
      rows.push(...handIns.map((row) => ({ ...row, file: row.file.replace(/[^/]*$/, name) })));
    }
    offerFile(await new HandIns(this.#sandbox).zip(rows), "bullscows-work.zip");
  }

  async #handedIn() {
    const work = [];
    for (const task of this.tasks) {
      const params = { room_id: this.room_id, task: task.name };
      const everyone = await request("GET /internal/rooms/{room_id}/handed-in/{task}", params);
      const pupils = everyone.filter(({ programs }) => programs.length);
      if (pupils.length) work.push({ task, pupils });
    }
    return work;
  }

  /** @param {{name: string, programs: string[]}[]} pupils @param {AbortSignal} [signal] */
  #read(pupils, signal) {
    const latest = pupils.map(({ name, programs }) => ({ name, program: programs.at(-1) ?? null }));
    return new HandIns(this.#sandbox, signal).readPupils(latest);
  }

  /** The best checked version is marked, unless the one in use does at least as well.
   * @param {string} task @param {number} number @param {string[]} programs @param {AbortSignal} signal */
  async #mark(task, number, programs, signal) {
    const checked = [];
    for (const program of programs) {
      if (signal.aborted) throw new Ended("stopped");
      const extension = task === LESSON ? null : task;
      const report = await checkProgram(this.#sandbox, program, extension, signal);
      checked.unshift({ program, report });
      if (!report.next) break;
    }
    const [{ program, report }] = checked.sort((a, b) => rank(b.report) - rank(a.report));
    await request(
      "PUT /internal/rooms/{room_id}/pupils/{number}/marks/{task}",
      { room_id: this.room_id, number, task },
      {
        program,
        checks: report.checks.map(verdict),
        game: verdict(report.game),
        notes: report.packed_notes.map((note) => shortened(note)),
        next: report.next && verdict(report.next),
        checked: report.checked,
        game_first: report.game_first,
      },
    );
  }
}
