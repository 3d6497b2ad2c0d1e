import { LOCALE } from "../lib/messages.js";

/** Sorts names as the page's language does. */
export const byName = new Intl.Collator(LOCALE, { numeric: true }).compare;
