-- A database as 1.0 wrote it, serving corridors of 3, 4 and 5 rooms named b, d and f. Ada has finished b and is in d.
-- Bob has stayed in town. Never edit it.
PRAGMA application_id = 1668048247;
PRAGMA user_version = 1;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE world (
    only INTEGER PRIMARY KEY CHECK (only = 1),
    id   TEXT NOT NULL
) STRICT;
INSERT INTO world VALUES(1,'mazes-4aeb053ca7c70247');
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
INSERT INTO accounts VALUES(1,'ada','ada','',0,0,0,1798276981);
INSERT INTO accounts VALUES(2,'bob','bob','',0,0,0,1798276982);
CREATE TABLE account_looks (
    look       TEXT PRIMARY KEY,
    account_id INTEGER NOT NULL REFERENCES accounts (id) ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
INSERT INTO account_looks VALUES('ada',1);
INSERT INTO account_looks VALUES('bob',2);
CREATE TABLE account_keys (
    id          INTEGER PRIMARY KEY,
    account_id  INTEGER NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    fingerprint TEXT NOT NULL, -- SHA256:..., as ssh-keygen -l prints it
    label       TEXT NOT NULL, -- the key's type and comment
    signed      INTEGER NOT NULL CHECK (signed IN (0, 1)), -- it has opened this account
    UNIQUE (account_id, fingerprint)
) STRICT;
INSERT INTO account_keys VALUES(1,1,'SHA256:oTecuKKHB9njcR8Y99oRg2I8pjVGy0exwXuuFG7kCgQ','ssh-ed25519',1);
INSERT INTO account_keys VALUES(2,2,'SHA256:oTecuKKHB9njcR8Y99oRg2I8pjVGy0exwXuuFG7kCgQ','ssh-ed25519',1);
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
INSERT INTO players VALUES(1,'d',0,1,1,5,4,2,0,0,5,0,20,'stick','',0,'',0,0,750922050042236451,0,0,0,0,0);
INSERT INTO players VALUES(2,'town',0,1,0,0,0,0,0,0,5,0,20,'stick','',0,'',0,0,3678199465798872592,0,0,0,0,0);
CREATE TABLE carried (
    player INTEGER NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    item   TEXT    NOT NULL,
    count  INTEGER NOT NULL CHECK (count > 0),
    PRIMARY KEY (player, item)
) STRICT, WITHOUT ROWID;
INSERT INTO carried VALUES(1,'stick',1);
INSERT INTO carried VALUES(2,'stick',1);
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
INSERT INTO tips VALUES(1,'down');
INSERT INTO tips VALUES(1,'explore');
INSERT INTO tips VALUES(1,'step');
CREATE TABLE ignores (
    player INTEGER NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    name   TEXT    NOT NULL, -- in lower case
    PRIMARY KEY (player, name)
) STRICT, WITHOUT ROWID;
CREATE TABLE visits (
    player   INTEGER NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    level    TEXT    NOT NULL,
    layout   INTEGER NOT NULL, -- a hash of the level as it was, to notice edits
    moves    INTEGER NOT NULL CHECK (moves >= 0),
    finished INTEGER NOT NULL CHECK (finished IN (0, 1)),
    assisted INTEGER NOT NULL CHECK (assisted IN (0, 1)),
    PRIMARY KEY (player, level)
) STRICT, WITHOUT ROWID;
INSERT INTO visits VALUES(1,'b',-6677194027712605136,2,1,0);
INSERT INTO visits VALUES(1,'d',7145991482827255381,0,0,0);
INSERT INTO visits VALUES(1,'town',1436847809395167123,0,0,0);
INSERT INTO visits VALUES(2,'town',1436847809395167123,0,0,0);
CREATE TABLE seen (
    player  INTEGER NOT NULL,
    level   TEXT    NOT NULL,
    row     INTEGER NOT NULL,
    col     INTEGER NOT NULL,
    squares BLOB    NOT NULL CHECK (length(squares) = 64),
    PRIMARY KEY (player, level, row, col),
    FOREIGN KEY (player, level) REFERENCES visits ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
INSERT INTO seen VALUES(1,'b',0,0,X'2a000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO seen VALUES(1,'d',0,0,X'0a000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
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
INSERT INTO piles VALUES(1,'town',2,2,'coins',2,0);
INSERT INTO piles VALUES(2,'town',2,2,'coins',2,0);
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
CREATE TABLE shelves (
    shop     TEXT    NOT NULL,
    position INTEGER NOT NULL CHECK (position >= 0),
    item     TEXT    NOT NULL,
    PRIMARY KEY (shop, position)
) STRICT, WITHOUT ROWID;
CREATE INDEX account_keys_by_fingerprint ON account_keys (fingerprint);
CREATE INDEX visits_by_rank ON visits (level, assisted, moves) WHERE finished;
COMMIT;
