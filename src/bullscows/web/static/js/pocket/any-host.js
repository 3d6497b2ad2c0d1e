// Written into the top of every page, as it must run even where no other file can be loaded.
(() => {
  // Some hosts serve a folder with no slash at its end, and all our addresses start from there.
  const address = new URL(location.href);
  if (!/\/$|\.html?$/i.test(address.pathname)) {
    address.pathname += "/";
    history.replaceState(history.state, "", address);
  }

  function sayWhatIsNeeded() {
    document.body.className = "";
    document.body.innerHTML = `<main class="page"><div class="card notice">
<h1>Part of Bullscows did not load</h1><p>Check that you are online, then reload this page.</p>
<p class="fine">If it happens again, show this to whoever looks after this site. The host must have
the whole folder, and must send its .js files as text/javascript.</p></div></main>`;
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
