/**
 * Which edition this is, and where its pages are. Scripts name a page by its path on a server. In
 * the pocket edition that is a folder, under any path, and an id goes in the query.
 */

/** What Python wrote into the page. @type {{site: string, top: string, pages: Record<string, string>, is_workshop: boolean, facts: any} | null} */
export const POCKET = JSON.parse(document.querySelector("#pocket")?.textContent ?? "null");

/** What starts the server, in its owner's terminal. */
export const COMMAND = document.documentElement.dataset.command ?? "";

/** The address of the board, which ends in a slash. */
export const TOP = new URL(POCKET?.top ?? "/", location.href);

/** Where the pocket edition's folder is. An address from here opens in its reader's language. */
export const SITE = new URL(POCKET?.site ?? "/", location.href);

/** Whether nobody else can open its addresses. */
export const IS_THIS_COMPUTER = /^(localhost|127\.[\d.]+|\[::1])$/.test(TOP.hostname);

/** The address of a path such as /puzzles/abc, or "" if this edition has no such page. Anything
 * that is no such path is an address already. @param {string} path */
export function pageAt(path) {
  if (!POCKET || !path.startsWith("/")) return path;
  const { pathname, search } = new URL(path, TOP);
  if (pathname in POCKET.pages) return `${TOP}${POCKET.pages[pathname]}${search}`;
  const [, name, id] = pathname.split("/");
  const folder = POCKET.pages[`/${name}/{id}`];
  return folder ? `${TOP}${folder}?id=${id}${search.replace("?", "&")}` : "";
}

/** The id in the address of a page such as /duel/abc. */
export const idInAddress = () =>
  (POCKET ? new URLSearchParams(location.search).get("id") : location.pathname.split("/").at(-1)) ??
  "";
