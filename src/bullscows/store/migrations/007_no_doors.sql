-- Nothing in the file lets anybody in. store/digests.py has the functions that are called here.

-- The terminal's token is in every earlier backup, so it is a login no more, and only its id stays.
CREATE TABLE this_file (
    only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
    local_player TEXT NOT NULL,
    cookie_mark TEXT NOT NULL,
    salt BLOB NOT NULL
);
INSERT OR IGNORE INTO local_player VALUES (1, hex(randomblob(32)));
INSERT INTO this_file
    SELECT 1, sha256(token), substr(sha256('cookie ' || token), 1, 8), new_salt() FROM local_player;
DROP TABLE local_player;

-- The browsers that play as the terminal does, each by the SHA-256 of a token of its own.
CREATE TABLE local_browsers (browser TEXT PRIMARY KEY) WITHOUT ROWID;

-- A code is found by its digest. It is also sealed under the token of the browser that was given
-- it or typed it, which alone can see it again.
ALTER TABLE pupils RENAME COLUMN return_code TO code_digest;
ALTER TABLE pupils ADD COLUMN sealed_code BLOB;
UPDATE pupils SET code_digest = code_digest(code_digest) WHERE code_digest IS NOT NULL;

ALTER TABLE rooms RENAME COLUMN teachers_key TO key_digest;
ALTER TABLE teachers ADD COLUMN sealed_key BLOB;
UPDATE rooms SET key_digest = code_digest(key_digest) WHERE key_digest IS NOT NULL;

-- A page can hold stale copies of rows in its gaps. Emptying a table overwrites its pages whole.
CREATE TABLE kept AS SELECT * FROM pupils;
DELETE FROM pupils;
INSERT INTO pupils SELECT * FROM kept;
DROP TABLE kept;

CREATE TABLE kept AS SELECT * FROM rooms;
DELETE FROM rooms;
INSERT INTO rooms SELECT * FROM kept;
DROP TABLE kept;
