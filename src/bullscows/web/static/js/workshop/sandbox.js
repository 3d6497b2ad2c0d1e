/**
 * Python for programs that nobody vouches for. Each interpreter is a worker in a frame with an
 * opaque origin, which has no network, cookie or storage. All that comes back is untrusted.
 */
import { el } from "../lib/dom.js";
import { POCKET } from "../lib/edition.js";

const PYTHON_FILES = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "python_stdlib.zip",
  "bullscows.zip",
];
// Well above what our own Python sends for one request.
const MOST_MESSAGES = 25_000;
const MOST_CHARACTERS = 5_000_000;
const FRAME_MILLISECONDS = 20_000;

/** @typedef {"stopped" | "stuck" | "crashed" | "no_files" | "no_start" | "too_old"} Cause */
/** @typedef {{frame: HTMLIFrameElement, script: string, files: Record<string, Blob>, snapshot?: Blob}} Kit */

/** An interpreter is gone, or never began. */
export class Ended extends Error {
  /** @param {Cause} why */
  constructor(why) {
    super(why);
    this.why = why;
  }
}

export class Sandbox {
  hasStarted = false;
  #addresses;
  /** @type {Promise<Kit> | null} */
  #kit = null;
  /** @type {Interpreter | null} */
  #spare = null;

  /** @param {Record<string, string>} addresses where each of the runtime's files is, by name */
  constructor(addresses) {
    this.#addresses = addresses;
  }

  /** An interpreter that has run nothing. Another is started, to be ready for next time. */
  fresh() {
    const taken = this.#spare?.isAlive ? this.#spare : new Interpreter(this.start());
    this.#spare = null;
    const restock = () => {
      this.#spare ??= new Interpreter(this.start());
    };
    taken.ready.then(restock, () => {});
    return taken;
  }

  /** Python's one slow start. If it fails, with `Ended`, the next call tries again. */
  start() {
    this.#kit ??= prepare(this.#addresses).then(
      (kit) => {
        this.hasStarted = true;
        return kit;
      },
      (error) => {
        this.#kit = null;
        throw error;
      },
    );
    return this.#kit;
  }
}

let started = 0;

export class Interpreter {
  isAlive = true;
  #id = ++started;
  #channel = new MessageChannel();
  /** @type {HTMLIFrameElement | null} */
  #frame = null;
  /** @type {(ended: Ended) => void} */
  #reject = () => {};
  /** @type {Promise<never>} */
  #ended = new Promise((_, reject) => {
    this.#reject = reject;
  });
  /** @type {Promise<unknown>} */
  #queue;

  /** @param {Promise<Kit>} kit */
  constructor(kit) {
    /** Settles when Python has started, or cannot. @type {Promise<{snapshot?: BlobPart}>} */
    this.ready = this.#unlessEnded(kit.then((each) => this.#start(each)));
    this.#queue = this.ready.catch((error) => this.end(error.why));
  }

  /**
   * Requests are answered in turn. Rejects with `Ended` if the interpreter ends first.
   * @param {object} request @param {(news: any) => void} [hear]
   * @param {number} [mostCharacters] raise it only where no pupil's program is run
   * @returns {Promise<any>}
   */
  ask(request, hear = () => {}, mostCharacters = MOST_CHARACTERS) {
    const exchange = () => this.#exchange(request, hear, mostCharacters);
    const answer = this.#unlessEnded(this.#queue.then(exchange));
    this.#queue = answer.catch(() => {});
    return answer;
  }

  /** This works whatever Python is doing. @param {Cause} why */
  end(why = "stopped") {
    this.isAlive = false;
    this.#channel.port1.onmessage = null;
    this.#channel.port1.close();
    this.#frame?.contentWindow?.postMessage({ id: this.#id }, "*");
    this.#reject(new Ended(why));
  }

  /** @template Value @param {Promise<Value>} promise */
  #unlessEnded(promise) {
    return Promise.race([this.#ended, promise]);
  }

  /** @param {Kit} kit */
  #start({ frame, script, files, snapshot }) {
    const { port1, port2 } = this.#channel;
    return new Promise((resolve) => {
      if (!this.isAlive) return;
      this.#frame = frame;
      port1.onmessage = ({ data }) => {
        if (data.failed) this.end(data.failed === "too_old" ? "too_old" : "no_start");
        else resolve(data);
      };
      frame.contentWindow?.postMessage({ id: this.#id, script }, "*", [port2]);
      port1.postMessage({ files, snapshot });
    });
  }

  /** @param {object} request @param {(news: any) => void} hear @param {number} most */
  #exchange(request, hear, most) {
    const port = this.#channel.port1;
    let [messages, characters] = [0, 0];
    return new Promise((resolve) => {
      port.onmessage = ({ data }) => {
        characters += data?.length;
        const message = ++messages <= MOST_MESSAGES && characters <= most && read(data);
        if (!message) return this.end("crashed");
        if (!("result" in message)) return hear(message.news);
        // Python has no more to say until it is asked again.
        port.onmessage = () => this.end("crashed");
        resolve(message.result);
      };
      port.postMessage(JSON.stringify(request));
    });
  }
}

/** Text from the sandbox, whatever was really sent. @param {unknown} value */
export const asText = (value) => (typeof value === "string" ? value.slice(0, 25_000) : "");

/** A line number from the sandbox, or 0. @param {unknown} value */
export const asLine = (value) => (Number.isInteger(value) ? Math.max(Number(value), 0) : 0);

/** @param {string} data @returns {{news?: unknown, result?: unknown} | null} */
function read(data) {
  try {
    return Object(JSON.parse(data));
  } catch {
    return null;
  }
}

/** Start Python from cold, once, for a copy of its memory. @param {Record<string, string>} addresses */
async function prepare(addresses) {
  const [worker, ...blobs] = await Promise.all([
    download(new URL("./worker.js", import.meta.url)),
    ...PYTHON_FILES.map((name) => download(addresses[name])),
  ]);
  const files = Object.fromEntries(PYTHON_FILES.map((name, at) => [name, blobs[at]]));
  const kit = { script: await worker.text(), files, frame: await openFrame() };
  const first = new Interpreter(Promise.resolve(kit));
  const { snapshot = "" } = await first.ready;
  first.end();
  return { ...kit, snapshot: new Blob([snapshot]) };
}

/** The pocket edition has some files gzipped, as .bin. @param {string | URL} address */
async function download(address) {
  try {
    const response = await fetch(address);
    const isPacked = String(address).endsWith(".bin");
    const body = isPacked
      ? response.body?.pipeThrough(new DecompressionStream("gzip"))
      : response.body;
    if (response.ok) return await new Response(body).blob();
  } catch {
    // The server is away, which comes to the same thing.
  }
  throw new Ended("no_files");
}

/** @returns {Promise<HTMLIFrameElement>} */
async function openFrame() {
  const src = new URL("./sandbox.html", import.meta.url).href;
  // Offline, only a frame without the attribute can be loaded. The pocket edition's service worker
  // then sandboxes it by a header, and a frame that is not sandboxed refuses to run.
  const sandbox = !(POCKET && (await isKept(src))) && "allow-scripts";
  const frame = el("iframe", { sandbox, src, hidden: true, title: "Python" });
  return new Promise((resolve, reject) => {
    // A frame that cannot be loaded says nothing at all.
    setTimeout(() => reject(new Ended("no_files")), FRAME_MILLISECONDS);
    addEventListener("message", ({ source }) => source === frame.contentWindow && resolve(frame));
    document.body.append(frame);
  });
}

/** Whether a service worker will answer from its cache. @param {string} address */
async function isKept(address) {
  try {
    return !!navigator.serviceWorker.controller && !!(await caches.match(address));
  } catch {
    return false;
  }
}
