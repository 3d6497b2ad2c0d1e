import { ask } from "../lib/api.js";
import { openDialog } from "../lib/dialog.js";
import { el, need } from "../lib/dom.js";
import { chosenRules, onSubmit } from "../lib/forms.js";
import { invitationCard } from "../lib/invitation.js";

onSubmit(need("#duel", HTMLFormElement), async (values) => {
  const { id } = await ask("POST", "/internal/duels", {
    rules: chosenRules(values),
    opponent: values.opponent,
    answering_turn: !!values.answering_turn,
    hints_allowed: !!values.hints_allowed,
  });
  location.assign(`/duel/${id}`);
});

onSubmit(need("#challenge", HTMLFormElement), async (values) => {
  const id = await ask("POST", "/internal/challenges", {
    rules: chosenRules(values),
    secret: values.secret,
    hints_allowed: !!values.hints_allowed,
  });
  const card = await invitationCard(`/challenge/${id}`);
  openDialog("Your challenge", el("p", {}, "Everyone who opens this link gets one try."), card);
});
