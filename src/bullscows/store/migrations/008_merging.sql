-- The day whose code a practice game was begun as, before a merge found a further try at it.
ALTER TABLE games ADD COLUMN second_try TEXT;

-- Lists and counts of a player's games choose from these columns, and so never read the table.
DROP INDEX games_of_player;
CREATE INDEX games_of_player
    ON games (player, number, kind, status, sealed, turns, mode, level, rules);
CREATE INDEX games_by_end ON games (player, end_order, kind, sealed, turns)
    WHERE end_order IS NOT NULL;
CREATE INDEX twins ON games (player, ended_at, secret, guesses) WHERE ended_at IS NOT NULL;

-- An unlinked device takes a copy of the games that it shared, and plays as itself again.
ALTER TABLE devices DROP COLUMN former_owner;

-- What happened to a player's games while no page of theirs was watching, until they are told.
CREATE TABLE news (
    player TEXT PRIMARY KEY,
    event TEXT NOT NULL,
    second_tries INTEGER NOT NULL,
    reset INTEGER NOT NULL
) WITHOUT ROWID;
