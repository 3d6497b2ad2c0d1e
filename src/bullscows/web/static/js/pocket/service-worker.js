/**
 * Keeps the pocket edition for use offline. `bullscows site` puts it at the top of the folder,
 * after a line that sets SITE.
 *
 * Each version has a cache, and takes over once that is full. Pages then open in that version.
 * Scripts and styles are in a folder named after theirs, so a page that is already open goes on
 * with its own, from the cache before, and can never be half old.
 *
 * A language is named here by its folder, and is kept only once a page has been opened in it.
 */

/** Each file's path, with its hash, or with words that end it if a host may rewrite it.
 * @typedef {Record<string, string>} Files */
/** @typedef {{files: Files, workshop: Files}} Part */
/** What all languages share, and each one's `own`.
 * @type {Part & {static: string, own: Record<string, Part>}} */
const SITE = Object(self).SITE;
const worker = Object(self);
const TOP = worker.registration.scope;
// Other sites, and other copies of this one, may share the origin's caches.
const PREFIX = `bullscows ${TOP} `;
const CACHE = PREFIX + SITE.static;
const LANGUAGES = Object.keys(SITE.own);
/** @type {Files} */
const EVERYTHING = Object.assign(
  {},
  ...[SITE, ...Object.values(SITE.own)].flatMap((part) => [part.files, part.workshop]),
);

/** @typedef {{waitUntil: (work: Promise<unknown>) => void}} Lasting */

worker.addEventListener("install", (/** @type {Lasting} */ event) => event.waitUntil(install()));

worker.addEventListener("activate", (/** @type {Lasting} */ event) => event.waitUntil(takeOver()));

// Every page asks for this, as anything on the same host name can empty our cache.
worker.addEventListener(
  "message",
  (/** @type {Lasting & {data: boolean, source: {url: string}}} */ event) => {
    const language = languageOf(event.source.url);
    event.waitUntil(navigator.locks.request(CACHE, () => keepMissing(language, event.data)));
  },
);

worker.addEventListener(
  "fetch",
  (/** @type {{request: Request, respondWith: Function}} */ event) => {
    const { method, url } = event.request;
    if (method === "GET" && url.startsWith(TOP)) event.respondWith(respond(event.request));
  },
);

async function install() {
  /** @type {{url: string}[]} */
  const open = await worker.clients.matchAll({ includeUncontrolled: true });
  const shown = open.filter(({ url }) => isOurPage(url)).map(({ url }) => languageOf(url));
  const paths = [];
  for (const language of LANGUAGES) {
    if (shown.includes(language) || (await caches.match(TOP + language)))
      paths.push(...pathsOf("files", language));
    if (await caches.match(`${TOP}${language}code/`)) paths.push(...pathsOf("workshop", language));
  }
  const files = await download([...new Set(paths)]);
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

/** The game first, so that it is kept even if the workshop cannot be.
 * @param {string} language @param {boolean} withWorkshop */
async function keepMissing(language, withWorkshop) {
  const kept = new Set((await (await caches.open(CACHE)).keys()).map(({ url }) => url));
  const isMissing = (/** @type {string} */ path) => !kept.has(TOP + path);
  await keep(await download(pathsOf("files", language).filter(isMissing)));
  if (withWorkshop) await keep(await download(pathsOf("workshop", language).filter(isMissing)));
}

/** @param {keyof Part} list @param {string} language */
const pathsOf = (list, language) => Object.keys({ ...SITE[list], ...SITE.own[language][list] });

/** @param {string} url */
const addressOf = (url) => url.replace(/[?#].*/, "").replace(/index\.html$/, "");

/** @param {string} url */
const pageOf = (url) => addressOf(url).replace(/\/?$/, "/");

/** The host may have pages of its own beside ours. @param {string} url */
const isOurPage = (url) =>
  pageOf(url).startsWith(TOP) && Object.hasOwn(EVERYTHING, pageOf(url).slice(TOP.length));

/** @param {string} url */
const languageOf = (url) =>
  LANGUAGES.find((each) => each && pageOf(url).startsWith(TOP + each)) ?? "";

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

/** @param {Request} request */
async function respond(request) {
  const address = addressOf(request.url);
  if (request.destination !== "document")
    return (await ours(address)) ?? (await earlier(address)) ?? fetch(request);
  if (!isOurPage(request.url)) return fetch(request);
  const kept = await ours(pageOf(request.url));
  if (kept) return kept;
  const fromHost = await fetch(request).catch(() => null);
  if (fromHost && fromHost.status < 400) return fromHost;
  return (await instead(request)) ?? fromHost ?? Response.error();
}

/**
 * For a page that cannot be had: the notice that says so or, if its whole language is missing, the
 * page in one that is kept. `away` tells `own-language.js` not to send the player back. Nothing else
 * here redirects, as the host may redirect the other way.
 * @param {Request} request
 */
async function instead({ url, referrer }) {
  const asked = languageOf(url);
  for (const language of [asked, languageOf(referrer), ...LANGUAGES]) {
    const notice = await ours(`${TOP}${language}offline/`);
    if (!notice) continue;
    if (language === asked) return notice;
    const other = new URL(url);
    other.pathname = new URL(pageOf(url).replace(TOP + asked, TOP + language)).pathname;
    other.searchParams.set("away", asked.slice(0, -1) || "en");
    return Response.redirect(other);
  }
}

/** @param {string} address */
const ours = (address) => caches.match(address, { cacheName: CACHE });

/** A file that a page of the version before may yet ask for. @param {string} address */
const earlier = (address) => (address.endsWith("/") ? undefined : caches.match(address));
