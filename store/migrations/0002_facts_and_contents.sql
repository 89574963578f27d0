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
