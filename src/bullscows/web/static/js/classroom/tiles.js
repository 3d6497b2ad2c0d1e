/** The pupils on the projector: every name whole, and as large as the screen allows. @import { Child } from "../lib/dom.js" */
import { el, fill } from "../lib/dom.js";

/** @typedef {{nickname: string, look: string, badge: string, under: Child}} Tile */

// In ems: a tile's height, its width apart from its words, and the room for a result.
const HEIGHT = 2.55;
const MARGINS = 1.1;
const BADGE = 1.5;
const RESULT = 7.9;
const LARGEST_REMS = 2.6;

const ruler = /** @type {CanvasRenderingContext2D} */ (el("canvas").getContext("2d"));

/** @param {string} text */
const emsOf = (text) => ruler.measureText(text).width / 97;

/** Words that are too long for their tile shrink. @param {HTMLElement} words */
function fitted(words) {
  words.style.setProperty("--ems", String(emsOf(words.textContent ?? "") || 1));
  return words;
}

export class Tiles {
  /** The width that each tile needs, in ems. @type {number[]} */
  #widths = [];

  /** @param {HTMLElement} list */
  constructor(list) {
    this.list = list;
    new ResizeObserver(() => this.#fit()).observe(list);
  }

  /** @param {Tile[]} tiles @param {boolean} badgesToCome keep room for them, so that nothing moves */
  show(tiles, badgesToCome) {
    ruler.font = `700 100px ${getComputedStyle(this.list).fontFamily}`;
    const names = tiles.map(({ nickname }) => emsOf(nickname));
    const [badge, least] = badgesToCome ? [BADGE, RESULT] : [0, 6];
    this.#widths = names.map((ems) => Math.max(ems + badge, least) + MARGINS).sort((a, b) => a - b);
    const items = tiles.map(({ nickname, look, badge, under }) => {
      const name = fitted(el("bdi", {}, nickname));
      const state =
        typeof under === "string" ? fitted(el("span", { class: "state" }, under)) : under;
      const badged = badge && el("span", { class: "place" }, badge);
      return el("li", { class: look }, badged, el("div", {}, name), state);
    });
    fill(this.list, ...items);
    this.#fit();
  }

  /** Choose the columns that give the largest letters. The few longest names shrink by themselves. */
  #fit() {
    const { clientWidth, clientHeight, style } = this.list;
    const count = this.#widths.length;
    const usual = this.#widths[Math.floor(count * 0.85)];
    const largest = LARGEST_REMS * Number.parseFloat(getComputedStyle(document.body).fontSize);
    let best = { size: 0, columns: 1 };
    for (let columns = 2; columns <= 16; columns++) {
      const tallest = (clientHeight - 2) / Math.ceil(count / columns) / HEIGHT;
      const size = Math.min(largest, tallest, clientWidth / columns / usual);
      if (size > best.size) best = { size, columns };
    }
    style.setProperty("--columns", String(best.columns));
    style.setProperty("--rows", String(Math.ceil(count / best.columns) || 1));
    style.setProperty("--size", `${best.size}px`);
  }
}
