"""Classes' work, as it is handed in."""

import io
from zipfile import ZIP_DEFLATED, ZipFile

from bullscows.teach.lesson import lesson_file

STARTER = lesson_file("starter.py")
SOLUTION = lesson_file("solution.py")
HALF_DONE = SOLUTION.split("def bulls_and_cows")[0]

# A name that ends in / is an empty folder.
CLASS = {
    "Ada/game.py": SOLUTION,
    "Ada/screenshot.png": b"\x89PNG",
    "Ben/game.py": "# Name: Ben\n" + HALF_DONE,
    "Cy/mine.py": ("# Name: Cy\n" + HALF_DONE).replace("\n", "\r\n"),
    "Dan/project/main.py": SOLUTION,
    "Eve.txt": SOLUTION,
    "Fay/": "",
    "Gus/starter.py": STARTER.replace("# Name:", "# Name: Gus"),
    "Zoë/game.py": "# coding: latin-1\ndef welcome():\n    raise Exception('<b>é')".encode(
        "latin-1"
    ),
}


def zipped(files, around="", method=ZIP_DEFLATED):
    content = io.BytesIO()
    with ZipFile(content, "w", method) as archive:
        for name, text in files.items():
            archive.writestr(around + name, text)
    return content.getvalue()


def zipped_by_windows(names, page):
    written = [name.encode(page) for name in names]
    stand_ins = [chr(65 + at) * len(name) for at, name in enumerate(written)]
    content = zipped({f"{each}/game.py": "" for each in stand_ins})
    for stand_in, name in zip(stand_ins, written, strict=True):
        content = content.replace(f"{stand_in}/".encode(), name + b"/")
    return content


def unpacked(files, folder):
    for name, text in files.items():
        path = folder / name
        (path if name.endswith("/") else path.parent).mkdir(parents=True, exist_ok=True)
        if not name.endswith("/"):
            path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder
