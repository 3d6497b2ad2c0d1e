-- The bytes added to the file from the addresses of each slot.
CREATE TABLE shares (
    slot INTEGER PRIMARY KEY,
    in_all INTEGER NOT NULL,
    lately REAL NOT NULL,
    at REAL NOT NULL
);

CREATE INDEX duels_not_begun_0 ON duels (player_0) WHERE secret_0 IS NULL OR secret_1 IS NULL;
CREATE INDEX duels_not_begun_1 ON duels (player_1) WHERE secret_0 IS NULL OR secret_1 IS NULL;
CREATE INDEX rooms_by_expiry ON rooms (expires_at);
