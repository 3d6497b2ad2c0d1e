/** Choices that belong to this browser. theme.js reads the theme too. */
const DEFAULTS = { theme: "auto", shortcuts: "on", counts: "off", warnings: "off" };

/** @typedef {keyof typeof DEFAULTS} Setting */

/** @param {Setting} name */
export const setting = (name) => localStorage.getItem(name) ?? DEFAULTS[name];

/** @param {Setting} name */
export const isOn = (name) => setting(name) === "on";

/** @param {Setting} name @param {string} value */
export function choose(name, value) {
  localStorage.setItem(name, value);
  // The browser tells other tabs, but not this one.
  dispatchEvent(new StorageEvent("storage", { key: name }));
}
