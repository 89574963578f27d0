-- Whatever else is true of a character, such as a boat that has been mended. A new kind of fact needs no new column.
CREATE TABLE facts (
    player INTEGER NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    name   TEXT    NOT NULL,
    value  TEXT    NOT NULL CHECK (value != ''),
    PRIMARY KEY (player, name)
) STRICT, WITHOUT ROWID;
