-- A duel's two games name it in games.contest, as a challenge's games name the challenge.
CREATE TABLE duels (
    id TEXT PRIMARY KEY,
    rules TEXT NOT NULL,
    opponent TEXT NOT NULL,
    answering_turn INTEGER NOT NULL,
    hints_allowed INTEGER NOT NULL,
    first INTEGER NOT NULL,
    player_0 TEXT NOT NULL,
    player_1 TEXT,
    secret_0 TEXT,
    secret_1 TEXT,
    resigned INTEGER,
    rematch TEXT,
    created_at REAL NOT NULL
);

CREATE INDEX duels_of_player_0 ON duels (player_0);
CREATE INDEX duels_of_player_1 ON duels (player_1);

CREATE TABLE challenges (
    id TEXT PRIMARY KEY,
    player TEXT NOT NULL,
    rules TEXT NOT NULL,
    secret TEXT NOT NULL,
    hints_allowed INTEGER NOT NULL,
    created_at REAL NOT NULL
);

-- The games of a round have "<room id>/<round>" in games.contest.
CREATE TABLE rooms (
    id TEXT PRIMARY KEY,
    join_code TEXT NOT NULL UNIQUE,
    teacher TEXT NOT NULL,
    rules TEXT NOT NULL,
    hints_allowed INTEGER NOT NULL,
    round INTEGER NOT NULL,
    secret TEXT,
    racing INTEGER NOT NULL,
    expires_at REAL NOT NULL
);

CREATE TABLE pupils (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    room TEXT NOT NULL REFERENCES rooms (id) ON DELETE CASCADE,
    player TEXT NOT NULL,
    nickname TEXT NOT NULL,
    UNIQUE (room, player)
);
