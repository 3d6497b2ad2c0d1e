import "./double-tap.js";
import { pageAt } from "./edition.js";

/** @typedef {Node | string | null | undefined | false} Child */

/**
 * Make an element. Strings become text and never markup, so users' text stays text.
 * An `href` may be a page's path, in either edition.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | null | undefined>} attributes
 * @param {Child[]} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  if (tag === "code" || tag === "pre") element.translate = false;
  for (const [name, value] of Object.entries(attributes)) {
    if (value || value === 0) element.setAttribute(name, value === true ? "" : String(value));
  }
  if (attributes.href) element.setAttribute("href", pageAt(String(attributes.href)));
  fill(element, ...children);
  return element;
}

/** @param {Element} element @param {Child[]} children */
export function fill(element, ...children) {
  element.replaceChildren(...children.filter((child) => !!child).map((child) => child || ""));
}

/**
 * @param {Child | Child[]} label
 * @param {() => unknown} action
 * @param {Parameters<typeof el>[1]} attributes
 */
export function button(label, action, attributes = {}) {
  const made = el("button", { type: "button", class: "button", ...attributes }, ...[label].flat());
  made.addEventListener("click", () => action());
  return made;
}

/** @param {string} label @param {string} href */
export const linkButton = (label, href, primary = false) =>
  el("a", { class: primary ? "button primary" : "button", href }, label);

/** @param {Child[]} buttons */
export const actions = (...buttons) => el("div", { class: "actions" }, ...buttons);

/** Words for a screen reader alone. @param {string} text */
export const spoken = (text) => el("span", { class: "spoken" }, text);

/** @param {string} name */
export const icon = (name) => el("span", { class: `icon icon-${name}`, "aria-hidden": "true" });

/**
 * An element that the page's template is known to hold.
 * @template {HTMLElement} [Kind=HTMLElement]
 * @param {string} selector
 * @param {new () => Kind} [kind]
 * @returns {Kind}
 */
export function need(selector, kind) {
  const found = document.querySelector(selector);
  if (!(found instanceof (kind ?? HTMLElement))) throw new Error(`The page has no ${selector}.`);
  return /** @type {Kind} */ (found);
}

/** A copy of what one of the page's templates holds. @param {string} selector */
export const fromTemplate = (selector) =>
  need(selector, HTMLTemplateElement).content.cloneNode(true);

/** Start a CSS animation, even if it has just run. @param {HTMLElement} element @param {string} name */
export function animate(element, name) {
  element.classList.remove(name);
  element.getBoundingClientRect();
  element.classList.add(name);
  // Not on "animationend", which never comes under reduced motion.
  setTimeout(() => element.classList.remove(name), 400);
}

export function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else if (document.fullscreenEnabled) document.documentElement.requestFullscreen();
}
