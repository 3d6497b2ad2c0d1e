/**
 * Keeps the pocket edition for use offline. `bullscows site` puts it at the top of the folder,
 * after a line that sets SITE.
 *
 * Each version has a cache, and takes over once that is full. Pages then open in that version.
 * Scripts and styles are in a folder named after theirs, so a page that is already open goes on
 * with its own, from the cache before, and can never be half old.
 */

/** Each file's path, with its hash, or with words that end it if a host may rewrite it.
 * @typedef {Record<string, string>} Files */
/** @type {{static: string, files: Files, workshop: Files}} */
const SITE = Object(self).SITE;
const worker = Object(self);
const TOP = worker.registration.scope;
// Other sites, and other copies of this one, may share the origin's caches.
const PREFIX = `bullscows ${TOP} `;
const CACHE = PREFIX + SITE.static;
const EVERYTHING = { ...SITE.files, ...SITE.workshop };

/** @typedef {{waitUntil: (work: Promise<unknown>) => void}} Lasting */

worker.addEventListener("install", (/** @type {Lasting} */ event) => event.waitUntil(install()));

worker.addEventListener("activate", (/** @type {Lasting} */ event) => event.waitUntil(takeOver()));

// Every page asks for this, as anything on the same host name can empty our cache.
worker.addEventListener("message", (/** @type {Lasting & {data: boolean}} */ event) =>
  event.waitUntil(navigator.locks.request(CACHE, () => keepMissing(event.data))),
);

worker.addEventListener(
  "fetch",
  (/** @type {{request: Request, respondWith: Function}} */ event) => {
    const { method, url } = event.request;
    if (method === "GET" && url.startsWith(TOP)) event.respondWith(respond(event.request));
  },
);

async function install() {
  const hasWorkshop = await caches.match(`${TOP}code/`);
  const files = await download(Object.keys(hasWorkshop ? EVERYTHING : SITE.files));
  await caches.delete(CACHE); // If the host has gone back to this version, it is the newest again.
  await keep(files).catch(async (error) => {
    await caches.delete(CACHE);
    throw error;
  });
  await worker.skipWaiting();
}

async function takeOver() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** The game first, so that it is kept even if the workshop cannot be. @param {boolean} withWorkshop */
async function keepMissing(withWorkshop) {
  const kept = new Set((await (await caches.open(CACHE)).keys()).map(({ url }) => url));
  for (const files of withWorkshop ? [SITE.files, SITE.workshop] : [SITE.files])
    await keep(await download(Object.keys(files).filter((path) => !kept.has(TOP + path))));
}

/** @param {string[]} paths */
const download = (paths) =>
  Promise.all(
    paths.map(async (path) => {
      const url = TOP + path;
      // These have their version in their path, so an earlier copy will do.
      const copy = /^(static-|workshop\/)/.test(path) && (await caches.match(url));
      const response = copy || (await fetchWhole(path));
      const headers = new Headers({ "Content-Type": response.headers.get("Content-Type") ?? "" });
      // A frame with the `sandbox` attribute is not served from here, so a header does its job.
      if (path.endsWith("sandbox.html"))
        headers.set("Content-Security-Policy", "sandbox allow-scripts");
      return { url, response: new Response(await response.blob(), { headers }) };
    }),
  );

/** Fails if the host is halfway through an upload, or has another version. @param {string} path */
async function fetchWhole(path) {
  const sign = EVERYTHING[path];
  const integrity = sign.startsWith("sha256-") ? sign : "";
  const response = await fetch(TOP + path, { cache: "no-cache", integrity });
  if (response.ok && (integrity || (await response.clone().text()).includes(sign))) return response;
  throw new Error(`The host has no ${path} of this version.`);
}

/** @param {{url: string, response: Response}[]} files */
async function keep(files) {
  const cache = await caches.open(CACHE);
  // Pages last, so that none is ever there without its files.
  for (const isPage of [false, true])
    await Promise.all(
      files.map(({ url, response }) => url.endsWith("/") === isPage && cache.put(url, response)),
    );
}

/** This never redirects, as the host may redirect the other way. @param {Request} request */
async function respond(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
  if (request.destination !== "document")
    return (await ours(address)) ?? (await earlier(address)) ?? fetch(request);
  const page = address.replace(/\/?$/, "/");
  // The host may have pages of its own beside ours.
  if (!Object.hasOwn(EVERYTHING, page.slice(TOP.length))) return fetch(request);
  return (
    (await ours(page)) ??
    fetch(request).catch(async () => (await ours(`${TOP}offline/`)) ?? Response.error())
  );
}

/** @param {string} address */
const ours = (address) => caches.match(address, { cacheName: CACHE });

/** A file that a page of the version before may yet ask for. @param {string} address */
const earlier = (address) => (address.endsWith("/") ? undefined : caches.match(address));
