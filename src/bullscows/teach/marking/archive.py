"""Zips. One is read in memory and never unpacked, so no name in it can lead anywhere."""

import io
import re
import stat
import zlib
from collections.abc import Iterable
from functools import partial
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from bullscows.game.errors import BadInput
from bullscows.teach.marking.hand_ins import Entry, HandIn, limit_files, sort_out, without_ending
from bullscows.teach.marking.limits import LARGEST_PROGRAM, LARGEST_UNPACKED, LARGEST_ZIP
from bullscows.text.messages import LANGUAGE, t
from bullscows.text.quoting import printable

_DAMAGE = (BadZipFile, zlib.error, EOFError, ValueError, OverflowError, RuntimeError, OSError)
_ENCRYPTED, _NAMED_IN_UTF8 = 0x1, 0x800
_UNICODE_PATH = b"up"
# Windows writes names in its own language's code page, and does not say which.
_CODE_PAGES = {"ko": "cp949", "zh-Hans": "gbk", "zh-Hant": "cp950", "ja": "cp932", "ru": "cp866"}
_NOT_IN_FILE_NAMES = re.compile(r'[\x00-\x1f<>:"/\\|?*\ud800-\udfff]')


def limit_zip(size: int, name: str) -> None:
    if size > LARGEST_ZIP:
        message = t(
            "{name} is over {most} MB, which is the limit. Make a zip of only the programs.",
            name=printable(name),
            most=LARGEST_ZIP // 10**6,
        )
        raise BadInput("zip_too_large", message)


def read_zip(file: IO[bytes], name: str, assignment: str | None = None) -> list[HandIn]:
    """Raises BadInput for a zip that cannot be opened or is past a limit."""
    try:
        zipped = ZipFile(file)
    except _DAMAGE as error:
        message = t("{name} is damaged, or is not a zip. Download it again.", name=printable(name))
        raise BadInput("bad_zip", message) from error
    members = zipped.infolist()
    limit_files(len(members), name)
    if sum(member.file_size for member in members) > LARGEST_UNPACKED:
        message = t(
            "{name} unpacks to over {most} MB, which is the limit. "
            "Make a zip of only the programs.",
            name=printable(name),
            most=LARGEST_UNPACKED // 10**6,
        )
        raise BadInput("zip_too_large", message)
    if any(member.flag_bits & _ENCRYPTED for member in members):
        message = t("{name} has a password. Unpack it, and check the folder.", name=printable(name))
        raise BadInput("bad_zip", message)
    return sort_out((_entry(zipped, member) for member in members), assignment)


def zip_of_programs(hand_ins: Iterable[HandIn]) -> bytes:
    """A zip of the programs with a folder for each pupil, in names that every system allows."""
    content = io.BytesIO()
    folders: dict[str, str] = {}
    taken: set[str] = set()
    with ZipFile(content, "w", ZIP_DEFLATED) as zipped:
        for row in hand_ins:
            if row.kind not in ("program", "nothing"):
                continue
            if row.pupil not in folders:
                folders[row.pupil] = _unused(_file_name(row.pupil), "", taken)
                zipped.mkdir(folders[row.pupil], 0o755)
            if row.kind == "program":
                stem = _file_name(without_ending(row.file.rpartition("/")[2]))
                zipped.writestr(_unused(f"{folders[row.pupil]}/{stem}", ".py", taken), row.program)
    return content.getvalue()


def _entry(zipped: ZipFile, member: ZipInfo) -> Entry:
    # PowerShell writes backslashes.
    *folders, last = re.split(r"[/\\]", _name_of(member))
    parts = tuple(part for part in (*folders, last) if part not in ("", ".", ".."))
    return Entry(parts, partial(_read, zipped, member) if last else None)


def _name_of(member: ZipInfo) -> str:
    """Unless a zip says that a name is in UTF-8, zipfile reads it in DOS's code page."""
    if member.flag_bits & _NAMED_IN_UTF8:
        return member.filename
    written, extra = member.orig_filename.encode("cp437"), member.extra
    # Windows' tools add the true name, with a checksum of the other. zipfile reads it from 3.12 on.
    start = b"\x01" + zlib.crc32(written).to_bytes(4, "little")
    while extra:
        end = 4 + int.from_bytes(extra[2:4], "little")
        if extra[:2] == _UNICODE_PATH and extra[4:9] == start:
            written = extra[9:end]
        extra = extra[end:]
    try:
        return written.decode()  # macOS too writes UTF-8 without saying so.
    except UnicodeDecodeError:
        return written.decode(_CODE_PAGES.get(LANGUAGE.get().tag, "cp850"), "replace")


def _read(zipped: ZipFile, member: ZipInfo) -> bytes:
    if stat.S_ISLNK(member.external_attr >> 16):
        message = t("The file could not be checked: it is only a link to another file.")
        raise BadInput("unreadable", message)
    # With any other method, zipfile unpacks without a bound, whatever size the zip declares.
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        message = t(
            "The file could not be checked: it is packed in an unusual way. "
            "Unpack the zip, and check the folder."
        )
        raise BadInput("unreadable", message)
    try:
        with zipped.open(member) as file:
            return file.read(LARGEST_PROGRAM + 1)
    except _DAMAGE as error:
        message = t(
            "The file could not be checked: this part of the zip is damaged. Download it again."
        )
        raise BadInput("unreadable", message) from error


def _file_name(text: str) -> str:
    name = _NOT_IN_FILE_NAMES.sub("_", text)[:60].strip(" .") or "_"
    # Windows keeps these names for devices, and Con is also a child's.
    return re.sub(r"(?i)^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)", r"\1_", name)


def _unused(stem: str, ending: str, taken: set[str]) -> str:
    name, copies = stem + ending, 1
    while name.casefold() in taken:
        copies += 1
        name = f"{stem} ({copies}){ending}"
    taken.add(name.casefold())
    return name
