"""Saved rooms, and the pupils in them."""

from bullscows.records.rooms import Progress, Pupil, Room, unnamed
from bullscows.store.columns import fields, put
from bullscows.store.database import Transaction


def save(db: Transaction, room: Room) -> None:
    put(db, "rooms", vars(room))


def by_id(db: Transaction, room_id: str) -> Room | None:
    return next(iter(_select(db, "id = ?", room_id)), None)


def by_join_code(db: Transaction, join_code: str) -> Room | None:
    return next(iter(_select(db, "join_code = ?", join_code)), None)


def by_teachers_key(db: Transaction, digest: str) -> Room | None:
    return next(iter(_select(db, "key_digest = ?", digest)), None)


def add_teacher(db: Transaction, room: Room, player: str, sealed_key: bytes | None = None) -> None:
    db.execute("REPLACE INTO teachers VALUES (?, ?, ?)", [room.id, player, sealed_key])


def sealed_key(db: Transaction, room: Room, teacher: str) -> bytes | None:
    query = "SELECT sealed_key FROM teachers WHERE room = ? AND player = ?"
    row = db.execute(query, [room.id, teacher]).fetchone()
    return row[0] if row else None


def remove_teachers(db: Transaction, room: Room) -> None:
    db.execute("DELETE FROM teachers WHERE room = ?", [room.id])


def remove_teacher(db: Transaction, room: Room, player: str) -> None:
    db.execute("DELETE FROM teachers WHERE room = ? AND player = ?", [room.id, player])


def is_teacher(db: Transaction, room: Room, player: str) -> bool:
    query = "SELECT 1 FROM teachers WHERE room = ? AND player = ?"
    return bool(db.execute(query, [room.id, player]).fetchone())


def of_teacher(db: Transaction, teacher: str) -> list[Room]:
    return _select(
        db, "id IN (SELECT room FROM teachers WHERE player = ?) ORDER BY used_at DESC", teacher
    )


def first_expired(db: Transaction, now: float) -> Room | None:
    return next(iter(_select(db, "expires_at <= ? LIMIT 1", now)), None)


def delete(db: Transaction, room: Room) -> None:
    """Its pupils and their work go with it, and SQLite overwrites them."""
    db.execute("DELETE FROM rooms WHERE id = ?", [room.id])


def pupils(db: Transaction, room: Room) -> list[Pupil]:
    return _pupils(db, "room = ?", room.id)


def pupil(db: Transaction, room: Room, player: str) -> Pupil | None:
    return next(iter(_pupils(db, "room = ? AND player = ?", room.id, player)), None)


def pupil_numbered(db: Transaction, room: Room, number: int) -> Pupil | None:
    return next(iter(_pupils(db, "room = ? AND number = ?", room.id, number)), None)


def pupil_with_return_code(db: Transaction, digest: str) -> Pupil | None:
    return next(iter(_pupils(db, "code_digest = ?", digest)), None)


def memberships(db: Transaction, player: str) -> list[Pupil]:
    """The player as a pupil of each of their rooms."""
    return _pupils(db, "player = ?", player)


def add_pupil(db: Transaction, room: Room, player: str, nickname: str) -> Pupil:
    query = "INSERT INTO pupils (room, player, nickname) VALUES (?, ?, ?)"
    return _pupils(db, "number = ?", db.execute(query, [room.id, player, nickname]).lastrowid)[0]


def save_pupil(db: Transaction, pupil: Pupil) -> None:
    changes = ", ".join(f"{name} = :{name}" for name in vars(pupil) if name != "number")
    db.execute(f"UPDATE pupils SET {changes} WHERE number = :number", vars(pupil))


def progress(db: Transaction, room: Room, round_number: int) -> list[Progress]:
    """Those who are signed in or have a result, in the order of joining.

    It replays no game, since a projector asks after every guess.
    """
    rows = db.execute(
        """SELECT removed, pupils.number, pupils.nickname, status, coalesce(turns, 0),
            started_at, ended_at, end_order, coalesce(hinted, 0)
        FROM pupils LEFT JOIN games ON games.contest = ? AND games.player = pupils.player
        WHERE room = ? AND (status != 'playing'
            OR NOT removed AND coalesce(status, signed_in_at) IS NOT NULL)
        GROUP BY pupils.number""",
        [room.contest(round_number), room.id],
    )
    return [
        Progress(number, unnamed(number) if removed else nickname, *rest)
        for removed, number, nickname, *rest in rows
    ]


def _pupils(db: Transaction, where: str, *values: object) -> list[Pupil]:
    """In the order of joining."""
    rows = db.execute(f"SELECT * FROM pupils WHERE {where} ORDER BY number", values)
    return [Pupil(**row) for row in rows]


def _select(db: Transaction, where: str, value: object) -> list[Room]:
    rows = db.execute(f"SELECT * FROM rooms WHERE {where}", [value])
    return [Room(**fields(row)) for row in rows]
