/**
 * One Python, in the sandbox. It can fetch nothing, so the page hands it every file.
 * The first one starts from cold and gives back a copy of its memory. The rest start from that.
 * The command runs this too, in Deno (teach/sandbox).
 */

const MOST_MEMORY = 512 * 2 ** 20;
// Pyodide refuses to start unless this is the pinned release's own ABI version.
const NO_PACKAGES = { info: { abi_version: "2026_0" }, packages: {} };
const ZIP = "/bullscows.zip";
const SET_UP = `
import sys
sys.path.append("${ZIP}")
from bullscows.teach.workshop.listener import Listener
listener = Listener()
listener.warm_up()
`;

/** @typedef {{files: Record<string, Blob>, snapshot?: Blob}} Kit */

/** Python then raises MemoryError, long before a small computer would close the tab. */
function limitMemory() {
  const grow = WebAssembly.Memory.prototype.grow;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    if (this.buffer.byteLength + pages * 2 ** 16 > MOST_MEMORY) throw new RangeError("No room.");
    return grow.call(this, pages);
  };
}

/** @param {Blob} file */
async function importFile(file) {
  const script = new Blob([await file.arrayBuffer()], { type: "text/javascript" });
  return import(URL.createObjectURL(script));
}

/** @param {Kit} kit */
async function startPython({ files, snapshot }) {
  // Pyodide would only log that this browser cannot compile it, and then wait for ever.
  if (!snapshot) await WebAssembly.compile(await files["pyodide.asm.wasm"].arrayBuffer());
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    importFile(files["pyodide.mjs"]),
    importFile(files["pyodide.asm.mjs"]),
  ]);
  const refusingFetch = fetch;
  globalThis.fetch = async (address) => {
    const file = files[String(address).replace(/.*\//, "")];
    const headers = { "Content-Type": "application/wasm" };
    return new Response(await file.arrayBuffer(), { headers });
  };
  const python = await loadPyodide({
    createPyodideModule,
    indexURL: "https://pyodide.invalid/",
    lockFileContents: NO_PACKAGES,
    env: { PYTHONHASHSEED: "0" },
    stdout: () => {},
    stderr: () => {},
    _makeSnapshot: !snapshot,
    _loadSnapshot: snapshot?.arrayBuffer(),
  });
  globalThis.fetch = refusingFetch;
  python.FS.writeFile(ZIP, new Uint8Array(await files["bullscows.zip"].arrayBuffer()));
  return python;
}

/** @param {MessagePort} port @param {Kit} kit */
async function serve(port, kit) {
  limitMemory();
  const python = await startPython(kit);
  if (!kit.snapshot) {
    python.runPython(SET_UP);
    const snapshot = python.makeMemorySnapshot();
    return port.postMessage({ snapshot }, [snapshot.buffer]);
  }
  const { hear } = python.globals.get("listener");
  port.onmessage = ({ data }) => {
    try {
      hear(data, (/** @type {string} */ text) => port.postMessage(text));
    } catch {
      port.postMessage({ failed: "crashed" });
    }
  };
  port.postMessage({});
}

self.onmessage = ({ ports: [port] }) => {
  self.onmessage = null;
  port.onmessage = ({ data }) =>
    serve(port, data).catch((error) => {
      console.warn(String(error));
      port.postMessage({
        failed: error instanceof WebAssembly.CompileError ? "too_old" : "no_start",
      });
    });
};
postMessage("loaded");

export {};
