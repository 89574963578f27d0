-- Whatever else is true of a character, such as a boat that has been mended. A new kind of fact needs no new column.
CREATE TABLE facts (
    player INTEGER NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    name   TEXT    NOT NULL,
    value  TEXT    NOT NULL CHECK (value != ''),
    PRIMARY KEY (player, name)
) STRICT, WITHOUT ROWID;

-- The walls that a visit was made in, and what it was furnished from, so that an edit to the level
-- need disturb only what it changed. It is empty until a character of format 1 next joins.
ALTER TABLE visits ADD COLUMN contents TEXT NOT NULL DEFAULT '';

-- What a character has done in one logic maze, which is named by its level's ID.
CREATE TABLE attempts (
    player   INTEGER NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    puzzle   TEXT    NOT NULL,
    route    TEXT    NOT NULL CHECK (route NOT GLOB '*[^neswz]*'), -- the moves that stand; z is a wait
    nudged   INTEGER NOT NULL CHECK (nudged IN (0, 1)),            -- the first hint has been given
    helped   INTEGER NOT NULL CHECK (helped IN (0, 1)),            -- a move has been given away
    best     INTEGER NOT NULL CHECK (best >= 0),                   -- the moves of the best result; 0 for none
    assisted INTEGER NOT NULL CHECK (assisted IN (0, 1)),          -- that result came after help
    PRIMARY KEY (player, puzzle)
) STRICT, WITHOUT ROWID;

CREATE INDEX attempts_by_rank ON attempts (puzzle, assisted, best) WHERE best > 0;

-- Counts that the boards read, and that outlive a restart. One named level/ID is the result in that level:
-- the best moves times 256, plus 1 for beating the mouse, 2 for a perfect route and 4 for no blow struck.
CREATE TABLE records (
    player INTEGER NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    name   TEXT    NOT NULL,
    value  INTEGER NOT NULL CHECK (value > 0),
    PRIMARY KEY (player, name)
) STRICT, WITHOUT ROWID;

-- When the character last moved or changed, in Unix seconds, or 0 if that was before format 2. It stands
-- here and not in accounts, because every move writes this row already.
ALTER TABLE players ADD COLUMN last_seen INTEGER NOT NULL DEFAULT 0;

ALTER TABLE accounts ADD COLUMN ban_reason TEXT NOT NULL DEFAULT '';
