/** The editor: Ace, which the page has loaded, behind the few things that the workshop asks of it. */

// These would load more of Ace than is pinned, or hide lines from a pupil who slipped on a key.
const UNWANTED_COMMANDS = /find|replace|fold|gotoline$|menu|palette|modeSelect|overwrite|error/i;

export class Editor {
  #ace;
  #Range;
  /** @type {{row: number, marker: number} | null} */
  #marked = null;

  /** @param {HTMLElement} element @param {string} text */
  constructor(element, text) {
    const { ace } = /** @type {any} */ (window);
    ace.config.set("useStrictCSP", true);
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
      textInputAriaLabel: "Your program",
    });
    this.#ace.renderer.setScrollMargin(8, 8);
    const { commands } = this.#ace;
    commands.removeCommands(
      Object.fromEntries(
        Object.entries(commands.byName).filter(([name]) => UNWANTED_COMMANDS.test(name)),
      ),
    );
    commands.on("afterExec", (/** @type {any} */ { command, args }) => {
      if (command.name === "insertstring" && args === ":") this.#lineUpElse();
    });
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

  /** @returns {string} */
  get text() {
    return this.#ace.getValue();
  }

  /** Undo brings back what this replaces. */
  set text(text) {
    if (text === this.text) return;
    const { session } = this.#ace;
    const cursor = this.#ace.getCursorPosition();
    session.markUndoGroup();
    session.doc.setValue(text);
    session.markUndoGroup();
    this.#ace.clearSelection();
    this.#ace.moveCursorToPosition(cursor);
  }

  /** Called once an edit is whole: replacing text is a removal and then an insertion.
   * @param {() => void} hear */
  onChange(hear) {
    let waiting = false;
    this.#ace.on("change", () => {
      if (waiting) return;
      waiting = true;
      queueMicrotask(() => {
        waiting = false;
        hear();
      });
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
    if (!line) return;
    const row = Math.min(line, session.getLength()) - 1;
    const range = new this.#Range(row, 0, row, Number.POSITIVE_INFINITY);
    this.#marked = { row, marker: session.addMarker(range, "at-fault", "fullLine") };
    session.addGutterDecoration(row, "at-fault");
    if (!this.#ace.isRowFullyVisible(row)) this.#ace.scrollToLine(row, true, false);
  }

  /** Put the cursor at the end of a line, ready to type. @param {number} line */
  goTo(line) {
    this.#ace.gotoLine(line, Number.POSITIVE_INFINITY, false);
    this.#ace.focus();
  }

  /** Scroll a function to the top, if it is there. @param {string} name */
  reveal(name) {
    const row = this.#rowOf(name);
    // Ace must know its size before it can tell where a wrapped line is.
    this.#ace.resize(true);
    if (row >= 0) this.#ace.scrollToLine(Math.max(row - 1, 0), false, false);
  }

  /** Go to a function's last line, and select it if it is `pass`. @param {string} name */
  write(name) {
    const lines = this.text.split("\n");
    const first = this.#rowOf(name);
    const after = lines.findIndex((line, row) => row > first && /^\S/.test(line));
    const last = lines.findLastIndex((line, row) => (after < 0 || row < after) && line.trim());
    this.reveal(name);
    this.goTo(first < 0 ? lines.length : last + 1);
    if (first >= 0 && lines[last].trim() === "pass") {
      this.#ace.selection.selectTo(last, lines[last].indexOf("pass"));
    }
  }

  /** @param {string} name */
  #rowOf(name) {
    const start = new RegExp(`^def\\s+${name}\\b`);
    return this.text.split("\n").findIndex((line) => start.test(line));
  }
}
