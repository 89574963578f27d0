-- A database as format version 1 wrote it, after a character had killed the Minotaur and won. Never edit it.
PRAGMA application_id = 1668048247;
PRAGMA user_version = 1;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE world (
    only INTEGER PRIMARY KEY CHECK (only = 1),
    id   TEXT NOT NULL
) STRICT;
INSERT INTO world VALUES(1,'clew');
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
INSERT INTO accounts VALUES(1,'cy','cy','',0,0,0,1798230427);
CREATE TABLE account_looks (
    look       TEXT PRIMARY KEY,
    account_id INTEGER NOT NULL REFERENCES accounts (id) ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
INSERT INTO account_looks VALUES('cy',1);
CREATE TABLE account_keys (
    id          INTEGER PRIMARY KEY,
    account_id  INTEGER NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    fingerprint TEXT NOT NULL, -- SHA256:..., as ssh-keygen -l prints it
    label       TEXT NOT NULL, -- the key's type and comment
    signed      INTEGER NOT NULL CHECK (signed IN (0, 1)), -- it has opened this account
    UNIQUE (account_id, fingerprint)
) STRICT;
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
INSERT INTO players VALUES(1,'town',0,1,2,1148,1148,8,1,1148,667,0,34,'labrys','scale armour',0,'',0,0,1,124,0,0,0,0);
CREATE TABLE carried (
    player INTEGER NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    item   TEXT    NOT NULL,
    count  INTEGER NOT NULL CHECK (count > 0),
    PRIMARY KEY (player, item)
) STRICT, WITHOUT ROWID;
INSERT INTO carried VALUES(1,'bone key',1);
INSERT INTO carried VALUES(1,'brass key',1);
INSERT INTO carried VALUES(1,'breadcrumbs',3);
INSERT INTO carried VALUES(1,'cocoa',5);
INSERT INTO carried VALUES(1,'copper key',1);
INSERT INTO carried VALUES(1,'cuirass',1);
INSERT INTO carried VALUES(1,'dagger',1);
INSERT INTO carried VALUES(1,'espresso',2);
INSERT INTO carried VALUES(1,'horn key',1);
INSERT INTO carried VALUES(1,'iron key',1);
INSERT INTO carried VALUES(1,'jerkin',1);
INSERT INTO carried VALUES(1,'labrys',1);
INSERT INTO carried VALUES(1,'scale armour',1);
INSERT INTO carried VALUES(1,'silver key',1);
INSERT INTO carried VALUES(1,'spear',1);
INSERT INTO carried VALUES(1,'steel key',1);
INSERT INTO carried VALUES(1,'stick',1);
INSERT INTO carried VALUES(1,'sword',1);
CREATE TABLE sold (
    player INTEGER NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    item   TEXT    NOT NULL,
    PRIMARY KEY (player, item)
) STRICT, WITHOUT ROWID;
INSERT INTO sold VALUES(1,'amber');
INSERT INTO sold VALUES(1,'aquamarine');
INSERT INTO sold VALUES(1,'emerald');
INSERT INTO sold VALUES(1,'garnet');
INSERT INTO sold VALUES(1,'jade');
INSERT INTO sold VALUES(1,'moonstone');
INSERT INTO sold VALUES(1,'onyx');
INSERT INTO sold VALUES(1,'opal');
INSERT INTO sold VALUES(1,'pearl');
INSERT INTO sold VALUES(1,'ruby');
INSERT INTO sold VALUES(1,'sapphire');
INSERT INTO sold VALUES(1,'topaz');
CREATE TABLE tips (
    player INTEGER NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    tip    TEXT    NOT NULL,
    PRIMARY KEY (player, tip)
) STRICT, WITHOUT ROWID;
INSERT INTO tips VALUES(1,'charge');
INSERT INTO tips VALUES(1,'chest');
INSERT INTO tips VALUES(1,'door');
INSERT INTO tips VALUES(1,'down');
INSERT INTO tips VALUES(1,'explore');
INSERT INTO tips VALUES(1,'fight');
INSERT INTO tips VALUES(1,'gear');
INSERT INTO tips VALUES(1,'hurt');
INSERT INTO tips VALUES(1,'shop');
INSERT INTO tips VALUES(1,'step');
INSERT INTO tips VALUES(1,'take');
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
INSERT INTO visits VALUES(1,'catacombs',3590291462530603334,100,1,0);
INSERT INTO visits VALUES(1,'cellar',-2757166673561076504,9,1,0);
INSERT INTO visits VALUES(1,'drains',1562753557841816089,22,1,0);
INSERT INTO visits VALUES(1,'foundry',-2198990814387328888,101,1,0);
INSERT INTO visits VALUES(1,'garden',7774647338937643207,38,1,0);
INSERT INTO visits VALUES(1,'grotto',-4195247687959336692,56,1,0);
INSERT INTO visits VALUES(1,'labyrinth',5006529856728631527,251,1,0);
INSERT INTO visits VALUES(1,'palace',57693722966450439,80,1,0);
INSERT INTO visits VALUES(1,'town',1436847809395167123,0,0,0);
CREATE TABLE seen (
    player  INTEGER NOT NULL,
    level   TEXT    NOT NULL,
    row     INTEGER NOT NULL,
    col     INTEGER NOT NULL,
    squares BLOB    NOT NULL CHECK (length(squares) = 64),
    PRIMARY KEY (player, level, row, col),
    FOREIGN KEY (player, level) REFERENCES visits ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
INSERT INTO seen VALUES(1,'catacombs',0,0,X'aaaa0000aaaa0000aaaa0000aaaa0000aaaa0000aaaa0000aaaa0000aaaa00000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO seen VALUES(1,'cellar',0,0,X'aa000000aa000000aa000000aa000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO seen VALUES(1,'drains',0,0,X'aa020000aa020000aa020000aa020000aa0200000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO seen VALUES(1,'foundry',0,0,X'aaaa0a00aaaa0a00aaaa0a00aaaa0a00aaaa0a00aaaa0a00aaaa0a00aaaa0a00aaaa0a0000000000000000000000000000000000000000000000000000000000');
INSERT INTO seen VALUES(1,'garden',0,0,X'aa2a0000aa2a0000aa2a0000aa2a0000aa2a0000aa2a0000aa2a0000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO seen VALUES(1,'grotto',0,0,X'aa0a0000aa0a0000aa0a0000aa0a0000aa0a0000aa0a000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO seen VALUES(1,'labyrinth',0,0,X'aaaaaa00aaaaaa00aaaaaa00aaaaaa00aaaaaa00aaaaaa00aaaaaa00aaaaaa00aaaaaa00aaaaaa00aaaaaa00aaaaaa0000000000000000000000000000000000');
INSERT INTO seen VALUES(1,'palace',0,0,X'aaaa2a00aaaa2a00aaaa2a00aaaa2a00aaaa2a00aaaa2a00aaaa2a00aaaa2a00aaaa2a00aaaa2a00aaaa2a000000000000000000000000000000000000000000');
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
INSERT INTO locks VALUES(1,'catacombs',3,2,'barred gate','open');
INSERT INTO locks VALUES(1,'catacombs',6,1,'coffin','open');
INSERT INTO locks VALUES(1,'cellar',3,3,'chest','open');
INSERT INTO locks VALUES(1,'drains',0,2,'sluice gate','open');
INSERT INTO locks VALUES(1,'drains',3,4,'crate','open');
INSERT INTO locks VALUES(1,'foundry',3,6,'steel door','open');
INSERT INTO locks VALUES(1,'foundry',8,7,'toolbox','open');
INSERT INTO locks VALUES(1,'garden',1,2,'garden gate','open');
INSERT INTO locks VALUES(1,'garden',5,6,'urn','open');
INSERT INTO locks VALUES(1,'grotto',1,0,'sea chest','open');
INSERT INTO locks VALUES(1,'grotto',1,2,'oak door','open');
INSERT INTO locks VALUES(1,'labyrinth',3,4,'black door','open');
INSERT INTO locks VALUES(1,'labyrinth',9,6,'offering box','open');
INSERT INTO locks VALUES(1,'palace',3,4,'cedar box','open');
INSERT INTO locks VALUES(1,'palace',6,4,'silver door','open');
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
INSERT INTO shelves VALUES('Jewelry Shop',0,'death mask');
INSERT INTO shelves VALUES('Jewelry Shop',1,'moonstone');
INSERT INTO shelves VALUES('Jewelry Shop',2,'onyx');
INSERT INTO shelves VALUES('Jewelry Shop',3,'tuft of hair');
INSERT INTO shelves VALUES('Jewelry Shop',4,'opal');
INSERT INTO shelves VALUES('Jewelry Shop',5,'ruby');
INSERT INTO shelves VALUES('Jewelry Shop',6,'tuft of hair');
INSERT INTO shelves VALUES('Jewelry Shop',7,'wax wing');
INSERT INTO shelves VALUES('Jewelry Shop',8,'ivory dancer');
INSERT INTO shelves VALUES('Jewelry Shop',9,'sapphire');
INSERT INTO shelves VALUES('Jewelry Shop',10,'tuft of hair');
INSERT INTO shelves VALUES('Jewelry Shop',11,'emerald');
CREATE INDEX account_keys_by_fingerprint ON account_keys (fingerprint);
CREATE INDEX visits_by_rank ON visits (level, assisted, moves) WHERE finished;
COMMIT;
