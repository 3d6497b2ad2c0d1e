// Written into the top of every page. If the player's language is another, it goes to the same page
// in that one. It chooses as web/speaking.py does.
(() => {
  const { site, languages } = Object(document.currentScript).dataset;
  const tags = /** @type {string} */ (languages).split(" ");

  /** The twin of `best_of` in languages/catalogues.py. @param {string} wanted */
  function oursFor(wanted) {
    const parts = wanted.trim().toLowerCase().split(/[-_]/);
    const has = (/** @type {RegExp} */ name) => parts.some((part) => name.test(part));
    if (parts[0] === "zh" && !has(/^han[st]$/))
      parts.splice(1, 0, has(/^(tw|hk|mo)$/) ? "hant" : "hans");
    const named = (/** @type {string} */ name) => tags.find((tag) => tag.toLowerCase() === name);
    return named(parts.slice(0, 2).join("-")) || named(parts[0]);
  }

  const address = new URL(location.href);
  const asked = oursFor(address.searchParams.get("lang") || "");
  let chosen = asked;
  try {
    if (asked) localStorage.setItem("language", asked);
    else chosen = oursFor(localStorage.getItem("language") || "");
  } catch (_forbidden) {
    // The choice is then for this page alone.
  }
  const wanted = chosen || navigator.languages.map(oursFor).find(Boolean) || "en";
  const page = document.documentElement;
  // The service worker has sent the player here, from a language that it could not get.
  const isAway = address.searchParams.get("away") === wanted;
  const drop = (/** @type {string} */ name) =>
    address.searchParams.has(name) && address.searchParams.delete(name);
  drop("away");

  if (wanted === page.lang || isAway) {
    if (isAway && asked) page.dataset.languageIsAway = "";
    drop("lang");
    if (address.href !== location.href) history.replaceState(history.state, "", address);
  } else {
    const topOf = (/** @type {string} */ tag) =>
      new URL(site, address) + (tag === "en" ? "" : `${tag}/`);
    stop(); // Nothing more of this page is loaded or shown.
    location.replace(topOf(wanted) + address.href.slice(topOf(page.lang).length));
  }
})();
