// Says so where the pages cannot run. It is ES5, which any of them can read.
// biome-ignore-all lint/complexity/useArrowFunction: arrows are newer than ES5.
(function () {
  // Each browser's last arrival among the features that the pages use.
  function isNewEnough() {
    return (
      formDataTakesSubmitter() && // Chrome 112
      CSS.supports("selector(:has(a))") && // Firefox 121
      matchMedia("(width >= 0px)").matches && // Safari 16.4
      "timeout" in AbortSignal
    );
  }

  // A browser that reads the second argument refuses one that is no button.
  function formDataTakesSubmitter() {
    try {
      new FormData(document.createElement("form"), document.createElement("p"));
      return false;
    } catch (_refusal) {
      return true;
    }
  }

  // This runs once the page is read and before its modules start, so they find nothing to start.
  function saySo() {
    document.removeEventListener("readystatechange", saySo);
    document.body.className = "";
    var notice = isNewEnough() ? "needs-a-host" : "too-old";
    document.body.innerHTML = Object(document.getElementById(notice)).text;
  }

  if (!isNewEnough() || location.protocol === "file:")
    document.addEventListener("readystatechange", saySo);
})();
