import { ask } from "../lib/api.js";
import { need } from "../lib/dom.js";
import { onSubmit } from "../lib/forms.js";

onSubmit(need("form", HTMLFormElement), async ({ code }) => {
  location.assign(`/race/${await ask("POST", "/internal/join-code", { code })}`);
});
