import { request } from "../lib/api.js";
import { need } from "../lib/dom.js";
import { onSubmit } from "../lib/forms.js";
import { setKnown } from "./return-code.js";

onSubmit(need("form", HTMLFormElement), async ({ code }) => {
  const admission = await request("POST /internal/join-code", {}, { code });
  const page = new URL(admission.page, location.href);
  setKnown(admission.is_returning);
  // A pupil who came from the workshop goes back there once they are in.
  if (new URLSearchParams(location.search).get("for") === "code")
    page.searchParams.set("for", "code");
  // The code is private, so Back must not bring it to the next person.
  need("form", HTMLFormElement).reset();
  location.assign(page);
});
