-- A player's id is the SHA-256 of the token in their cookie. The terminal's token is kept here,
-- so that it can be handed to the browser.
CREATE TABLE local_player (
    only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
    token TEXT NOT NULL
);

CREATE TABLE remembered_rules (
    player TEXT PRIMARY KEY,
    rules TEXT NOT NULL,
    chosen_at REAL NOT NULL
) WITHOUT ROWID;

-- mode, level, status, turns and hinted repeat what the other columns imply, so that lists and
-- statistics need not replay every game. They are written with them, in the same statement.
CREATE TABLE games (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    player TEXT NOT NULL,
    kind TEXT NOT NULL,
    contest TEXT,
    daily TEXT,
    rules TEXT NOT NULL,
    secret TEXT NOT NULL,
    guesses TEXT NOT NULL,
    notes TEXT NOT NULL,
    hints TEXT NOT NULL,
    aided INTEGER NOT NULL,
    hints_allowed INTEGER NOT NULL,
    sealed INTEGER NOT NULL,
    counted INTEGER NOT NULL,
    created_at REAL NOT NULL,
    started_at REAL,
    ended_at REAL,
    mode TEXT NOT NULL,
    level TEXT NOT NULL,
    status TEXT NOT NULL,
    turns INTEGER NOT NULL,
    hinted INTEGER NOT NULL
);

CREATE INDEX games_of_player ON games (player);
CREATE INDEX games_of_contest ON games (contest, player) WHERE contest IS NOT NULL;
CREATE UNIQUE INDEX one_try_a_day ON games (player, daily, mode) WHERE daily IS NOT NULL;
CREATE INDEX results ON games (player, rules, ended_at, status, turns, started_at, hinted, counted)
    WHERE counted AND ended_at IS NOT NULL;
