/** The editor: Ace, which the page has loaded, behind the few things that the workshop asks of it. */
import { t } from "../lib/messages.js";
import { around } from "./one-function.js";

const GAP = "___";
const MARGIN = 8;
// These would load more of Ace than is pinned, or hide lines from a pupil who slipped on a key.
const UNWANTED_COMMANDS = /find|replace|fold|gotoline$|menu|palette|modeSelect|overwrite|error/i;
// What Ace says to a screen reader. It fills its own blanks, from $0.
const SPOKEN = {
  "editor.scroller.aria-roledescription": t("editor"),
  "editor.scroller.aria-label": t(
    "Editor content, press Enter to start editing, press Escape to exit",
  ),
  "editor.gutter.aria-roledescription": t("line numbers"),
  "editor.gutter.aria-label": t("line numbers"),
  "text-input.aria-roledescription": t("editor"),
  "text-input.aria-label": t("Cursor at row {row}", { row: "$0" }),
};

export class Editor {
  /** Hears that another part of the program may be on show. */
  onShow = () => {};
  /** Hears that the editor is about to be needed. */
  onGoTo = () => {};
  #functions;
  /** The function that is to be shown alone. @type {string | null} */
  #only = null;
  // What is out of sight is out of Ace, so no key can harm it.
  #before = "";
  #after = "";
  #isLoading = false;
  #willTell = false;
  /** @type {(() => void)[]} */
  #hearers = [];
  #faultyLine = 0;
  #ace;
  #Range;
  /** @type {{row: number, marker: number} | null} */
  #marked = null;

  /** @param {HTMLElement} element @param {string} text @param {string[]} functions the lesson's */
  constructor(element, text, functions) {
    this.#functions = functions;
    const { ace } = /** @type {any} */ (window);
    ace.config.set("useStrictCSP", true);
    const { defaultEnglishMessages } = ace.require("ace/lib/default_english_messages");
    ace.config.setMessages({ ...defaultEnglishMessages, ...SPOKEN });
    this.#Range = ace.Range;
    this.#ace = ace.edit(element, {
      value: text,
      mode: "ace/mode/python",
      theme: { cssClass: "editor-colours" },
      newLineMode: "unix",
      navigateWithinSoftTabs: false,
      wrap: true,
      showPrintMargin: false,
      showFoldWidgets: false,
      displayIndentGuides: true,
      dragEnabled: false,
      enableKeyboardAccessibility: true,
      textInputAriaLabel: t("Your program"),
    });
    this.#ace.renderer.setScrollMargin(MARGIN, MARGIN);
    const { commands } = this.#ace;
    commands.removeCommands(
      Object.fromEntries(
        Object.entries(commands.byName).filter(([name]) => UNWANTED_COMMANDS.test(name)),
      ),
    );
    commands.on("afterExec", (/** @type {any} */ { command, args }) => {
      if (command.name === "insertstring" && args === ":") this.#lineUpElse();
    });
    commands.addCommand({
      name: "nextGap",
      bindKey: "Tab",
      exec: () => this.#selectNextGap(),
    });
    this.#ace.on("change", () => this.#changed());
    this.onChange(() => this.mark(0));
  }

  /** A new line starts level with the one above, which for an else is a level too deep. */
  #lineUpElse() {
    const { session } = this.#ace;
    const { row } = this.#ace.getCursorPosition();
    const typed = /^( +)(else|elif\b.*):$/.exec(session.getLine(row));
    if (!typed) return;
    const depth = typed[1].length;
    let isParted = false;
    for (let above = row - 1; above >= 0; above--) {
      const [, margin, word] = /^( *)([^\s#]\w*)/.exec(session.getLine(above)) ?? [];
      if (!word || margin.length > depth) continue;
      const takesElse = ["if", "elif", "for", "while", "except"].includes(word);
      // At its own depth, only the statement just above can be its partner.
      if (margin.length === depth && (!takesElse || isParted)) {
        isParted = true;
        continue;
      }
      if (margin.length < depth && (word === "if" || word === "elif")) {
        session.remove(new this.#Range(row, margin.length, row, depth));
      }
      return;
    }
  }

  /** The whole program, however much of it is on show. @returns {string} */
  get text() {
    return this.#before + this.#ace.getValue() + this.#after;
  }

  /** Undo brings back what this replaces, if all of the change is on show. */
  set text(text) {
    if (text === this.text) return;
    const cursor = this.#ace.getCursorPosition();
    this.#load(text);
    this.#ace.moveCursorToPosition(cursor);
    this.#changed();
  }

  get isWhole() {
    return !this.#before && !this.#after;
  }

  /** Show one function alone, or with null the whole program. @param {string | null} name */
  showOnly(name) {
    this.#only = name;
    const [before, , after] = around(this.text, name, this.#functions);
    if (before === this.#before && after === this.#after) return;
    this.#load(this.text);
    this.#ace.moveCursorTo(0, 0);
    this.#ace.session.setScrollTop(-MARGIN);
    this.mark(this.#faultyLine);
  }

  /** @param {string} text */
  #load(text) {
    const { session } = this.#ace;
    const [before, part, after] = around(text, this.#only, this.#functions);
    const isSamePart = before === this.#before && after === this.#after;
    [this.#before, this.#after] = [before, after];
    this.#isLoading = true;
    session.markUndoGroup();
    session.doc.setValue(part);
    session.markUndoGroup();
    this.#isLoading = false;
    // Undo would put one part of the program in the place of another.
    if (!isSamePart) this.forgetEdits();
    session.setOption("firstLineNumber", this.#firstLine);
    this.#ace.clearSelection();
    this.onShow();
  }

  get #firstLine() {
    return this.#before.split("\n").length;
  }

  /** Called once an edit is whole: replacing text is a removal and then an insertion.
   * @param {() => void} hear */
  onChange(hear) {
    this.#hearers.push(hear);
  }

  #changed() {
    if (this.#isLoading || this.#willTell) return;
    this.#willTell = true;
    queueMicrotask(() => {
      this.#willTell = false;
      for (const hear of this.#hearers) hear();
    });
  }

  forgetEdits() {
    this.#ace.session.getUndoManager().reset();
  }

  undo() {
    this.#ace.undo();
    this.#ace.renderer.scrollCursorIntoView();
  }

  /** Mark the line that is at fault, until the next edit. 0 marks none. @param {number} line */
  mark(line) {
    const { session } = this.#ace;
    if (this.#marked) {
      session.removeMarker(this.#marked.marker);
      session.removeGutterDecoration(this.#marked.row, "at-fault");
      this.#marked = null;
    }
    this.#faultyLine = line;
    const row = this.#rowOnShow(line);
    if (row < 0) return;
    const range = new this.#Range(row, 0, row, Number.POSITIVE_INFINITY);
    this.#marked = { row, marker: session.addMarker(range, "at-fault", "fullLine") };
    session.addGutterDecoration(row, "at-fault");
    if (!this.#ace.isRowFullyVisible(row)) this.#ace.scrollToLine(row, true, false);
  }

  /** Put the cursor at the end of a line, ready to type. @param {number} line */
  goTo(line) {
    this.onGoTo();
    if (this.#rowOnShow(line) < 0) this.showOnly(null);
    this.#ace.resize(true);
    this.#ace.gotoLine(this.#rowOnShow(line) + 1, Number.POSITIVE_INFINITY, false);
    this.#ace.container.scrollIntoView({ block: "nearest" });
    this.#ace.focus();
  }

  /** Below 0 if that line of the program is not on show. @param {number} line */
  #rowOnShow(line) {
    const row = Math.min(line, this.text.split("\n").length) - this.#firstLine;
    return row < this.#ace.session.getLength() ? row : -1;
  }

  /** Scroll a function to the top, if it is there. @param {string} name */
  reveal(name) {
    const row = this.#rowOf(name);
    // Ace must know its size before it can tell where a wrapped line is.
    this.#ace.resize(true);
    if (row >= 0 && this.isWhole) this.#ace.scrollToLine(Math.max(row - 1, 0), false, false);
  }

  /** Go to a function's last line, and select it if it is `pass`. @param {string} name */
  write(name) {
    const lines = this.#lines;
    const [first, last] = this.#rowsOf(name);
    this.reveal(name);
    this.goTo(this.#firstLine + (first < 0 ? lines.length - 1 : last));
    if (first >= 0 && lines[last].trim() === "pass") {
      this.#ace.selection.selectTo(last, lines[last].indexOf("pass"));
    }
  }

  /** Put in a function that has gaps, and select the first. Undo brings the old one back.
   * @param {string} name @param {string} code */
  fillIn(name, code) {
    const { session } = this.#ace;
    const [first, last] = this.#rowsOf(name);
    const row = Math.max(first, 0);
    session.markUndoGroup();
    if (first < 0) session.insert({ row, column: 0 }, `${code}\n\n\n`);
    else session.replace(new this.#Range(row, 0, last, this.#lines[last].length), code);
    session.markUndoGroup();
    this.goTo(this.#firstLine + row);
    this.#selectNextGap();
  }

  /** Returns false, so that Tab indents, at the start of a line or with no gap to go to. */
  #selectNextGap() {
    const { doc } = this.#ace.session;
    const cursor = this.#ace.getCursorPosition();
    const at = this.#ace.getValue().indexOf(GAP, doc.positionToIndex(cursor));
    const isIndenting = !doc.getLine(cursor.row).slice(0, cursor.column).trim();
    if (at < 0 || isIndenting || this.#ace.selection.isMultiLine()) return false;
    const [from, to] = [at, at + GAP.length].map((index) => doc.indexToPosition(index));
    this.#ace.selection.setRange(this.#Range.fromPoints(from, to));
    this.#ace.renderer.scrollCursorIntoView();
    return true;
  }

  /** Those on show. @returns {string[]} */
  get #lines() {
    return this.#ace.session.doc.getAllLines();
  }

  /** A function's first row and its last. @param {string} name */
  #rowsOf(name) {
    const [lines, first] = [this.#lines, this.#rowOf(name)];
    const after = lines.findIndex((line, row) => row > first && /^\S/.test(line));
    return [first, lines.findLastIndex((line, row) => (after < 0 || row < after) && line.trim())];
  }

  /** @param {string} name */
  #rowOf(name) {
    const start = new RegExp(`^def\\s+${name}\\b`);
    return this.#lines.findIndex((line) => start.test(line));
  }
}
