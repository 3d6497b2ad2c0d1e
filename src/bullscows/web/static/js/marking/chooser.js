/** Work that is dropped on the page or chosen by button. */
/** @import { Listed } from "./hand-ins.js" */
/** @import { MarkingPage } from "./marking.js" */

import { need } from "../lib/dom.js";
import { tn } from "../lib/messages.js";

/** @param {MarkingPage} page @param {number} mostFiles */
export function offerFiles(page, mostFiles) {
  const zone = need("#chooser");
  zone.hidden = false;

  /** @param {string[]} names of the things that were picked @param {() => Promise<Listed[]>} list */
  function mark(names, list) {
    if (!names.length) return;
    const title = names.length === 1 ? names[0] : tn("{count} item", "{count} items", names.length);
    page.mark(title, async (handIns) => handIns.readFiles(await list(), title));
  }

  for (const id of ["files", "folder"]) {
    const input = need(`#${id}`, HTMLInputElement);
    need(`#choose-${id}`).addEventListener("click", () => input.click());
    input.addEventListener("change", () => {
      const listed = [...(input.files ?? [])].map(listFile);
      mark([...new Set(listed.map(({ parts }) => parts[0]))], async () => listed);
      input.value = "";
    });
  }

  addEventListener("dragover", () => zone.classList.add("over"));
  addEventListener("dragleave", () => zone.classList.remove("over"));
  addEventListener("drop", ({ dataTransfer }) => {
    zone.classList.remove("over");
    // The items are emptied as soon as this handler returns.
    const items = [...(dataTransfer?.items ?? [])]
      .map((item) => item.webkitGetAsEntry() ?? item.getAsFile())
      .filter((item) => item !== null);
    mark(
      items.map(({ name }) => name),
      () => listDropped(items, mostFiles),
    );
  });
}

/** @param {File} file @returns {Listed} */
const listFile = (file) => ({ parts: (file.webkitRelativePath || file.name).split("/"), file });

/** It gives up just past the limit, which Python then refuses.
 * @param {(FileSystemEntry | File)[]} items @param {number} mostFiles */
async function listDropped(items, mostFiles) {
  /** @type {Listed[]} */
  const listed = [];
  for (const item of items) {
    if (listed.length > mostFiles) break;
    if (item instanceof File) {
      listed.push(listFile(item));
      continue;
    }
    const parts = item.fullPath.split("/").slice(1);
    if (item.isDirectory) {
      listed.push({ parts });
      const reader = /** @type {FileSystemDirectoryEntry} */ (item).createReader();
      // A folder comes a hundred entries at a time.
      for (let more = await nextEntries(reader); more.length; more = await nextEntries(reader)) {
        items.push(...more);
      }
    } else {
      const entry = /** @type {FileSystemFileEntry} */ (item);
      listed.push({ parts, file: await new Promise((give) => entry.file(give, () => give(null))) });
    }
  }
  return listed;
}

/** @param {FileSystemDirectoryReader} reader @returns {Promise<FileSystemEntry[]>} */
const nextEntries = (reader) => new Promise((give) => reader.readEntries(give, () => give([])));
