/**
 * Runs the workshop's worker in Deno, for process.py. A line of input is a request in JSON, or else
 * a password, which asks for a new Python. Each gets a line back that starts with that password,
 * which no program knows. Started with no snapshot, it writes one and ends.
 */

// The worker limits Python's own memory. This is for the rest, such as the files that it writes.
const MOST_MEMORY = 2 ** 30;
const WATCH_MILLISECONDS = 20;
// These need no permission, and would keep things on the disk or start more workers.
const WITHHELD = ["Deno", "process", "caches", "Worker", "BroadcastChannel"];

const { snapshot: snapshotPath, worker: workerPath, files: paths } = JSON.parse(Deno.args[0]);
const read = (path) => new Blob([Deno.readFileSync(path)]);
const files = Object.fromEntries(Object.entries(paths).map(([name, path]) => [name, read(path)]));
const snapshot = snapshotPath ? read(snapshotPath) : undefined;
const withholding = `
  for (const name of ${JSON.stringify(WITHHELD)}) delete globalThis[name];
  globalThis.console = new Proxy({}, { get: () => () => {} });
`;
const script = URL.createObjectURL(
  new Blob([withholding, read(workerPath)], { type: "text/javascript" }),
);
// While this is kept, each new Python shares the machine code that the earlier ones made from it.
globalThis.compiled = await WebAssembly.compile(await files["pyodide.asm.wasm"].arrayBuffer());
Deno.permissions.revokeSync({ name: "read" });
setInterval(() => Deno.memoryUsage().rss > MOST_MEMORY && Deno.exit(1), WATCH_MILLISECONDS);

function write(bytes) {
  for (let done = 0; done < bytes.length; ) done += Deno.stdout.writeSync(bytes.subarray(done));
}

/** Gives the way to ask it, and the way to end it. */
function startPython(password) {
  const worker = new Worker(script, { type: "module" });
  const { port1, port2 } = new MessageChannel();
  worker.onmessage = () => {
    worker.onmessage = null;
    worker.postMessage(null, [port2]);
    port1.postMessage({ files, snapshot });
  };
  port1.onmessage = ({ data }) => {
    if (!snapshot && data.snapshot) write(data.snapshot);
    if (!snapshot || data.failed) Deno.exit(data.failed ? 1 : 0);
    write(new TextEncoder().encode(`${password}${typeof data === "string" ? data : ""}\n`));
  };
  const end = () => {
    port1.onmessage = null;
    port1.close();
    worker.terminate();
  };
  return { ask: (request) => port1.postMessage(request), end };
}

let python = null;
let unread = "";
for await (const text of Deno.stdin.readable.pipeThrough(new TextDecoderStream())) {
  const lines = (unread + text).split("\n");
  unread = lines.pop();
  for (const line of lines) {
    if (line.startsWith("{")) python.ask(line);
    else {
      python?.end();
      python = startPython(line);
    }
  }
}
// The command has gone, however that came about.
Deno.exit(0);
