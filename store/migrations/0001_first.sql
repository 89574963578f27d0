-- The one world that this file's saves belong to.
CREATE TABLE world (
    only INTEGER PRIMARY KEY CHECK (only = 1),
    id   TEXT NOT NULL
) STRICT;

CREATE TABLE accounts (
    id        INTEGER PRIMARY KEY,
    name      TEXT NOT NULL,            -- as it was first spelt
    folded    TEXT NOT NULL UNIQUE,     -- without case
    password  TEXT NOT NULL DEFAULT '', -- an argon2id hash, or empty for none
    generated INTEGER NOT NULL DEFAULT 0 CHECK (generated IN (0, 1)), -- the password is the passphrase given on joining
    banned    INTEGER NOT NULL DEFAULT 0 CHECK (banned IN (0, 1)),
    muted     INTEGER NOT NULL DEFAULT 0 CHECK (muted IN (0, 1)),
    created   INTEGER NOT NULL DEFAULT (unixepoch())
) STRICT;

-- What a name looks like. No two accounts share a look, so none can pass for another.
CREATE TABLE account_looks (
    look       TEXT PRIMARY KEY,
    account_id INTEGER NOT NULL REFERENCES accounts (id) ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

CREATE TABLE account_keys (
    id          INTEGER PRIMARY KEY,
    account_id  INTEGER NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    fingerprint TEXT NOT NULL, -- SHA256:..., as ssh-keygen -l prints it
    label       TEXT NOT NULL, -- the key's type and comment
    signed      INTEGER NOT NULL CHECK (signed IN (0, 1)), -- it has opened this account
    UNIQUE (account_id, fingerprint)
) STRICT;

CREATE INDEX account_keys_by_fingerprint ON account_keys (fingerprint);

-- Items, monsters, levels and shops are named as in the world's files. Squares count from 0,
-- from the top left. Directions are 0 to 3, clockwise from north.
CREATE TABLE players (
    id            INTEGER PRIMARY KEY REFERENCES accounts (id) ON DELETE CASCADE,
    level         TEXT    NOT NULL,
    row           INTEGER NOT NULL CHECK (row >= 0),
    col           INTEGER NOT NULL CHECK (col >= 0),
    facing        INTEGER NOT NULL CHECK (facing BETWEEN 0 AND 3),
    moves         INTEGER NOT NULL CHECK (moves >= 0),
    entered_at    INTEGER NOT NULL, -- moves, on entering this level
    deepest       INTEGER NOT NULL CHECK (deepest >= 0),
    won           INTEGER NOT NULL CHECK (won IN (0, 1)),
    won_in        INTEGER NOT NULL, -- moves, at the ending
    coins         INTEGER NOT NULL CHECK (coins >= 0),
    banked        INTEGER NOT NULL CHECK (banked >= 0),
    health        INTEGER NOT NULL CHECK (health > 0),
    weapon        TEXT    NOT NULL, -- empty for none
    armour        TEXT    NOT NULL,
    haste         INTEGER NOT NULL CHECK (haste >= 0),
    thread_level  TEXT    NOT NULL, -- where the thread leads back to; empty for nowhere
    thread_row    INTEGER NOT NULL,
    thread_col    INTEGER NOT NULL,
    seed          INTEGER NOT NULL, -- 64 bits, so it may read as negative
    rolls         INTEGER NOT NULL, -- dice thrown so far
    no_colour     INTEGER NOT NULL CHECK (no_colour IN (0, 1)),
    ascii         INTEGER NOT NULL CHECK (ascii IN (0, 1)),
    brief         INTEGER NOT NULL CHECK (brief IN (0, 1)),
    screen_reader INTEGER NOT NULL CHECK (screen_reader IN (0, 1))
) STRICT;

CREATE TABLE carried (
    player INTEGER NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    item   TEXT    NOT NULL,
    count  INTEGER NOT NULL CHECK (count > 0),
    PRIMARY KEY (player, item)
) STRICT, WITHOUT ROWID;

-- Members of a set that the player has sold.
CREATE TABLE sold (
    player INTEGER NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    item   TEXT    NOT NULL,
    PRIMARY KEY (player, item)
) STRICT, WITHOUT ROWID;

CREATE TABLE tips (
    player INTEGER NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    tip    TEXT    NOT NULL,
    PRIMARY KEY (player, tip)
) STRICT, WITHOUT ROWID;

CREATE TABLE ignores (
    player INTEGER NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    name   TEXT    NOT NULL, -- in lower case
    PRIMARY KEY (player, name)
) STRICT, WITHOUT ROWID;

-- A player's own copy of a level. The five tables after it hold what is in that copy.
CREATE TABLE visits (
    player   INTEGER NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    level    TEXT    NOT NULL,
    layout   INTEGER NOT NULL, -- a hash of the level as it was, to notice edits
    moves    INTEGER NOT NULL CHECK (moves >= 0),
    finished INTEGER NOT NULL CHECK (finished IN (0, 1)),
    assisted INTEGER NOT NULL CHECK (assisted IN (0, 1)),
    PRIMARY KEY (player, level)
) STRICT, WITHOUT ROWID;

CREATE INDEX visits_by_rank ON visits (level, assisted, moves) WHERE finished;

-- The map, in chunks of 16 x 16 squares from row and col. Each square has two bits, in reading
-- order from the low end of a byte: 0 unknown, 1 mapped, 2 walked.
CREATE TABLE seen (
    player  INTEGER NOT NULL,
    level   TEXT    NOT NULL,
    row     INTEGER NOT NULL,
    col     INTEGER NOT NULL,
    squares BLOB    NOT NULL CHECK (length(squares) = 64),
    PRIMARY KEY (player, level, row, col),
    FOREIGN KEY (player, level) REFERENCES visits ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

CREATE TABLE piles (
    player  INTEGER NOT NULL,
    level   TEXT    NOT NULL,
    row     INTEGER NOT NULL,
    col     INTEGER NOT NULL,
    item    TEXT    NOT NULL, -- or 'coins'
    count   INTEGER NOT NULL CHECK (count > 0),
    dropped INTEGER NOT NULL CHECK (dropped BETWEEN 0 AND count), -- how many the player left here
    PRIMARY KEY (player, level, row, col, item),
    FOREIGN KEY (player, level) REFERENCES visits ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- Doors and chests that the player has touched.
CREATE TABLE locks (
    player INTEGER NOT NULL,
    level  TEXT    NOT NULL,
    row    INTEGER NOT NULL,
    col    INTEGER NOT NULL,
    name   TEXT    NOT NULL,
    state  TEXT    NOT NULL CHECK (state IN ('locked', 'shut', 'open')),
    PRIMARY KEY (player, level, row, col, name),
    FOREIGN KEY (player, level) REFERENCES visits ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

CREATE TABLE baits (
    player INTEGER NOT NULL,
    level  TEXT    NOT NULL,
    row    INTEGER NOT NULL,
    col    INTEGER NOT NULL,
    turns  INTEGER NOT NULL CHECK (turns > 0),
    PRIMARY KEY (player, level, row, col),
    FOREIGN KEY (player, level) REFERENCES visits ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- Living monsters. Row and col are where one started, and at_row and at_col where it is.
CREATE TABLE foes (
    player  INTEGER NOT NULL,
    level   TEXT    NOT NULL,
    row     INTEGER NOT NULL,
    col     INTEGER NOT NULL,
    monster TEXT    NOT NULL,
    at_row  INTEGER NOT NULL,
    at_col  INTEGER NOT NULL,
    health  INTEGER NOT NULL CHECK (health > 0),
    mood    TEXT    NOT NULL CHECK (mood IN ('', 'charging', 'dazed', 'feeding')),
    turns   INTEGER NOT NULL CHECK (turns >= 0),
    aim     INTEGER NOT NULL CHECK (aim BETWEEN 0 AND 3),
    bars    INTEGER NOT NULL CHECK (bars BETWEEN 0 AND 15), -- a bit for each direction that it blocks
    PRIMARY KEY (player, level, row, col, monster),
    FOREIGN KEY (player, level) REFERENCES visits ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- What players have sold, shared by all. Position 0 is the oldest.
CREATE TABLE shelves (
    shop     TEXT    NOT NULL,
    position INTEGER NOT NULL CHECK (position >= 0),
    item     TEXT    NOT NULL,
    PRIMARY KEY (shop, position)
) STRICT, WITHOUT ROWID;
