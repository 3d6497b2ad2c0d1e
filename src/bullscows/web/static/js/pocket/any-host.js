// Written into the top of every page, as it must run even where no other file can be loaded.
(() => {
  // Some hosts serve a folder with no slash at its end, and all our addresses start from there.
  const address = new URL(location.href);
  if (!/\/$|\.html?$/i.test(address.pathname)) {
    address.pathname += "/";
    history.replaceState(history.state, "", address);
  }

  // A handout has no such notice, as it can be read without its script.
  function sayWhatIsNeeded() {
    const notice = document.querySelector("#did-not-load");
    if (!notice) return;
    document.body.className = "";
    document.body.innerHTML = notice.innerHTML;
  }

  // A host may add scripts of its own, which fail. too-old.js explains a page opened from a disk.
  addEventListener(
    "error",
    ({ target }) => {
      const script = target instanceof HTMLScriptElement ? target.src : "";
      if (/^http.*\/(static-\w{12}|workshop)\//.test(script))
        addEventListener("load", sayWhatIsNeeded);
    },
    true,
  );
})();
