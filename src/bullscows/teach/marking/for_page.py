"""What the marking page asks of Python, in an interpreter that runs no pupil's program.

All that passes is JSON, with bytes in Base64.
"""

import io
from base64 import b64decode, b64encode
from functools import partial
from typing import Any

from bullscows.game.errors import BadInput, error_json
from bullscows.teach.marking.archive import limit_zip, read_zip, zip_of_programs
from bullscows.teach.marking.hand_ins import (
    Entry,
    HandIn,
    is_zip,
    joined,
    limit_files,
    require_programs,
    sort_out,
)
from bullscows.teach.marking.likeness import empty_handed, identical, is_blank
from bullscows.teach.marking.limits import LARGEST_PROGRAM
from bullscows.teach.marking.platforms import WhichAssignment
from bullscows.teach.marking.table import class_csv
from bullscows.text.messages import t

Json = dict[str, Any]


def answer(request: Json) -> object:
    match request:
        case {"files": files, "title": title}:
            try:
                return _read_files(files, title, request.get("assignment"))
            except WhichAssignment as error:
                return {"assignments": error.assignments}
            except BadInput as error:
                return error_json(error)
        case {"pupils": pupils}:
            rows = [_saved_work(pupil["name"], pupil["program"]) for pupil in pupils]
            return _class(sorted(rows, key=lambda row: row.pupil.casefold()))
        case {"csv": rows, "reports": reports}:
            return b64encode(class_csv([_hand_in(row) for row in rows], reports)).decode()
        case {"zip": rows}:
            return b64encode(zip_of_programs(map(_hand_in, rows))).decode()
    raise ValueError(f"No such request: {list(request)}")


def _read_files(files: list[Json], title: str, assignment: str | None) -> Json:
    """The class, or else `wanted`: which files the page must first send, and how much of each.

    A file has `parts` and `size`, which is null for a folder. Once sent it also has `content`,
    which is null if the browser could not read it.
    """
    limit_files(len(files), title)
    wanted = []

    def read(at: int, most: int = LARGEST_PROGRAM + 1) -> bytes:
        if "content" not in files[at]:
            wanted.append([at, most])
            return b""
        if files[at]["content"] is None:
            message = t("The file could not be checked: the browser could not read it.")
            raise BadInput("unreadable", message)
        return b64decode(files[at]["content"])

    sources, entries = [], []
    for at, file in enumerate(files):
        parts, size = tuple(file["parts"]), file["size"]
        if size is None or parts[1:] or not is_zip(parts[0]):
            entries.append(Entry(parts, None if size is None else partial(read, at)))
            continue
        limit_zip(size, parts[0])
        if "content" in file:
            content = io.BytesIO(b64decode(file["content"] or ""))
            sources.append((parts[0], read_zip(content, parts[0], assignment)))
        else:
            read(at, size)
    if entries:
        sources.append(("", sort_out(entries, assignment)))
    if wanted:
        return {"wanted": wanted}
    hand_ins = joined(sources)
    require_programs(hand_ins, title)
    return _class(hand_ins)


def _saved_work(pupil: str, program: str | None) -> HandIn:
    if program is None:
        return HandIn(pupil, pupil, "nothing", why=t("No work was saved."), short=pupil)
    file = f"{pupil}/bulls_and_cows.py"
    return HandIn(file, pupil, "program", program.encode(errors="replace"), short=pupil)


def _class(hand_ins: list[HandIn]) -> Json:
    return {
        "handIns": [_row(row) for row in hand_ins],
        "emptyHanded": empty_handed(hand_ins),
        "identical": identical(hand_ins),
    }


def _row(row: HandIn) -> Json:
    return {
        **row._asdict(),
        "program": b64encode(row.program).decode(),
        "isBlank": is_blank(row),
        "report": row.known_report,
    }


def _hand_in(row: Json) -> HandIn:
    return HandIn._make(row[field] for field in HandIn._fields)._replace(
        program=b64decode(row["program"])
    )
