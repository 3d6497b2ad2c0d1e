// A classic script, which runs before any form is on show. A form that is sent before its own
// script is listening is sent again, until it is heard.
(() => {
  let again = 0;
  addEventListener("submit", ({ target: form, submitter, defaultPrevented }) => {
    clearTimeout(again);
    if (defaultPrevented || !(form instanceof HTMLFormElement) || form.closest("dialog")) return;
    again = setTimeout(() => form.requestSubmit(submitter), 100);
  });
})();
