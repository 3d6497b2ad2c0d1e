-- A room with a name is a class, which is kept for a year after its last use.
ALTER TABLE rooms ADD COLUMN name TEXT NOT NULL DEFAULT '';
ALTER TABLE rooms ADD COLUMN has_register INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rooms ADD COLUMN projected TEXT;
UPDATE rooms SET name = 'Class ' || join_code, expires_at = used_at + 366 * 24 * 3600
    WHERE keeps_work;
ALTER TABLE rooms DROP COLUMN keeps_work;

-- pupils.player is the browser where a pupil is signed in, or else an id that no browser has.
ALTER TABLE pupils ADD COLUMN signed_in_at REAL;
ALTER TABLE pupils ADD COLUMN removed INTEGER NOT NULL DEFAULT 0;
-- Their return code, sealed under the token of the teacher's browser that made their card.
ALTER TABLE pupils ADD COLUMN sealed_card BLOB;
UPDATE pupils SET signed_in_at = coalesce((SELECT seen_at FROM work WHERE id = number), 0);
-- A pupil who had lost their nickname could go on working, and still can.
UPDATE pupils SET nickname = 'Pupil ' || number,
    removed = number NOT IN (SELECT id FROM work WHERE program IS NOT NULL)
    WHERE nickname = '';
DROP TABLE refused_nicknames;

-- The program is compressed with zlib. The one in use has the highest number.
CREATE TABLE versions (
    pupil INTEGER NOT NULL REFERENCES pupils (number) ON DELETE CASCADE,
    task TEXT NOT NULL,
    id TEXT NOT NULL,
    edit INTEGER NOT NULL,
    number INTEGER NOT NULL,
    saved_at REAL NOT NULL,
    checked TEXT,
    extras TEXT NOT NULL,
    program BLOB NOT NULL,
    UNIQUE (pupil, task, id)
);
CREATE INDEX versions_in_order ON versions (pupil, task, number);
INSERT INTO versions
    SELECT id, 'lesson', writer, 1, version, seen_at, result, '{}', compressed(program)
    FROM work WHERE program IS NOT NULL;

CREATE TABLE attendance (
    id INTEGER PRIMARY KEY REFERENCES pupils (number) ON DELETE CASCADE,
    task TEXT NOT NULL,
    seen_at REAL NOT NULL,
    progress_at REAL NOT NULL,
    edited_at REAL NOT NULL,
    has_left INTEGER NOT NULL,
    step TEXT NOT NULL,
    asked_at REAL,
    run_error TEXT,
    checks TEXT NOT NULL
);
INSERT INTO attendance
    SELECT id, 'lesson', seen_at, progress_at, seen_at, 0, '', NULL, NULL,
        iif(result IS NULL, '{}', json_object('lesson', json_object(
            'last', json(result), 'at', seen_at,
            'most_working', most_working, 'finished', most_working = 7)))
    FROM work;
DROP TABLE work;

CREATE TABLE comments (
    id TEXT PRIMARY KEY,
    pupil INTEGER NOT NULL REFERENCES pupils (number) ON DELETE CASCADE,
    task TEXT NOT NULL,
    text TEXT NOT NULL,
    written_at REAL NOT NULL,
    is_read INTEGER NOT NULL
);
CREATE INDEX comments_to_pupil ON comments (pupil);

CREATE TABLE marks (
    pupil INTEGER NOT NULL REFERENCES pupils (number) ON DELETE CASCADE,
    task TEXT NOT NULL,
    marked_at REAL NOT NULL,
    by_hand INTEGER,
    report TEXT,
    UNIQUE (pupil, task)
);

-- The links that make a browser a teacher's, each by the SHA-256 of its token.
CREATE TABLE staff_links (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    digest TEXT NOT NULL UNIQUE
);
CREATE TABLE staff (
    player TEXT PRIMARY KEY,
    link TEXT NOT NULL REFERENCES staff_links (id) ON DELETE CASCADE
) WITHOUT ROWID;
