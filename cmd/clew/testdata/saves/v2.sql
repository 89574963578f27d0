-- A database as 1.1.0 wrote it, in format version 2, after six characters had played the shipped world
-- over SSH and the web on 2026-12-31. Never edit it.
PRAGMA application_id = 1668048247;
PRAGMA user_version = 2;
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
, ban_reason TEXT NOT NULL DEFAULT '') STRICT;
INSERT INTO accounts VALUES(1,'root','root','',0,0,0,1798701673,'');
INSERT INTO accounts VALUES(2,'ada','ada','',0,0,0,1798701673,'');
INSERT INTO accounts VALUES(3,'bob','bob','$argon2id$v=19$m=19456,t=2,p=1$HwKCkw1WQlt3V80f6790pQ$ihqEqAwbN8XqE3rxNNByYILnQtXRzgiUn9VPxXoCtLk',0,0,0,1798701673,'');
INSERT INTO accounts VALUES(4,'cy','cy','$argon2id$v=19$m=32,t=1,p=1$+b9HG7KXiEcTExfeVOTCzg$fnFSIcR1hqLsdhw1TW1VzIs0M3kzDmKs/cq6Kwt59zk',1,0,0,1798701673,'');
INSERT INTO accounts VALUES(5,'mallory','mallory','$argon2id$v=19$m=19456,t=2,p=1$4YsZdiaVsN4XqLGYKNjuKw$/bzS15XRdX1JVCwsOweYkGRIahk3gvLlxmK8yDb5+XE',0,1,0,1798701673,'spam');
INSERT INTO accounts VALUES(6,'eve','eve','$argon2id$v=19$m=32,t=1,p=1$ltCoJpBkIVZwxlHVKpCT2Q$hEZ+ADG7yreK/chcLIu2Y0M9rbCmjNq4aWvvSSemGR4',1,0,1,1798701673,'');
CREATE TABLE account_looks (
    look       TEXT PRIMARY KEY,
    account_id INTEGER NOT NULL REFERENCES accounts (id) ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
INSERT INTO account_looks VALUES('ada',2);
INSERT INTO account_looks VALUES('bob',3);
INSERT INTO account_looks VALUES('cy',4);
INSERT INTO account_looks VALUES('eve',6);
INSERT INTO account_looks VALUES('rnallory',5);
INSERT INTO account_looks VALUES('root',1);
CREATE TABLE account_keys (
    id          INTEGER PRIMARY KEY,
    account_id  INTEGER NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    fingerprint TEXT NOT NULL, -- SHA256:..., as ssh-keygen -l prints it
    label       TEXT NOT NULL, -- the key's type and comment
    signed      INTEGER NOT NULL CHECK (signed IN (0, 1)), -- it has opened this account
    UNIQUE (account_id, fingerprint)
) STRICT;
INSERT INTO account_keys VALUES(1,1,'SHA256:Jl+v8ZKC0n5hkancOMiIgQRIzge2JUwc0SuMhreXp9A','ssh-ed25519',1);
INSERT INTO account_keys VALUES(2,2,'SHA256:18X0UN2F20oCJfVsuvLj3ZgpVIxtNeKpuCIo1v+4Pdc','ssh-ed25519',1);
INSERT INTO account_keys VALUES(4,2,'SHA256:PSeh0Y0rBoZT1CctUcRfSw/mj2zpgtjOoiLx+5CusXQ','ssh-ed25519 spare',0);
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
, last_seen INTEGER NOT NULL DEFAULT 0, receipt TEXT NOT NULL DEFAULT '') STRICT;
INSERT INTO players VALUES(1,'town',0,1,0,0,0,0,0,0,5,0,20,'stick','',0,'',0,0,1,0,0,0,0,0,1798701673,'');
INSERT INTO players VALUES(2,'grotto',5,3,1,252,248,3,0,0,64,7,24,'dagger','jerkin',0,'',0,0,1,4,0,0,0,0,1798701674,'');
INSERT INTO players VALUES(3,'town',0,0,3,177,173,0,0,0,33,0,20,'','',0,'',0,0,1,0,0,0,1,0,1798701679,'last-line');
INSERT INTO players VALUES(4,'deep/2',1,2,0,3,3,0,0,0,5,0,20,'stick','',0,'',0,0,32242626,0,0,0,0,0,1798701673,'');
INSERT INTO players VALUES(5,'town',0,1,0,0,0,0,0,0,5,0,20,'stick','',0,'',0,0,1,0,0,0,0,0,1798701673,'');
INSERT INTO players VALUES(6,'town',1,1,0,4,4,0,0,0,5,0,20,'stick','',0,'',0,0,1,0,0,0,0,0,1798701679,'');
CREATE TABLE carried (
    player INTEGER NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    item   TEXT    NOT NULL,
    count  INTEGER NOT NULL CHECK (count > 0),
    PRIMARY KEY (player, item)
) STRICT, WITHOUT ROWID;
INSERT INTO carried VALUES(1,'stick',1);
INSERT INTO carried VALUES(2,'dagger',1);
INSERT INTO carried VALUES(2,'jerkin',1);
INSERT INTO carried VALUES(2,'signet ring',1);
INSERT INTO carried VALUES(2,'stick',1);
INSERT INTO carried VALUES(4,'stick',1);
INSERT INTO carried VALUES(5,'stick',1);
INSERT INTO carried VALUES(6,'stick',1);
CREATE TABLE sold (
    player INTEGER NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    item   TEXT    NOT NULL,
    PRIMARY KEY (player, item)
) STRICT, WITHOUT ROWID;
INSERT INTO sold VALUES(2,'amber');
CREATE TABLE tips (
    player INTEGER NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    tip    TEXT    NOT NULL,
    PRIMARY KEY (player, tip)
) STRICT, WITHOUT ROWID;
INSERT INTO tips VALUES(2,'chest');
INSERT INTO tips VALUES(2,'door');
INSERT INTO tips VALUES(2,'down');
INSERT INTO tips VALUES(2,'explore');
INSERT INTO tips VALUES(2,'fight');
INSERT INTO tips VALUES(2,'gear');
INSERT INTO tips VALUES(2,'shop');
INSERT INTO tips VALUES(2,'step');
INSERT INTO tips VALUES(2,'take');
INSERT INTO tips VALUES(3,'down');
INSERT INTO tips VALUES(3,'explore');
INSERT INTO tips VALUES(3,'shop');
INSERT INTO tips VALUES(3,'step');
INSERT INTO tips VALUES(3,'take');
INSERT INTO tips VALUES(4,'charge');
INSERT INTO tips VALUES(4,'chest');
INSERT INTO tips VALUES(4,'door');
INSERT INTO tips VALUES(4,'down');
INSERT INTO tips VALUES(4,'explore');
INSERT INTO tips VALUES(4,'fight');
INSERT INTO tips VALUES(4,'gear');
INSERT INTO tips VALUES(4,'shop');
INSERT INTO tips VALUES(4,'step');
INSERT INTO tips VALUES(4,'take');
CREATE TABLE ignores (
    player INTEGER NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    name   TEXT    NOT NULL, -- in lower case
    PRIMARY KEY (player, name)
) STRICT, WITHOUT ROWID;
INSERT INTO ignores VALUES(3,'eve');
CREATE TABLE visits (
    player   INTEGER NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    level    TEXT    NOT NULL,
    layout   INTEGER NOT NULL, -- a hash of the level as it was, to notice edits
    moves    INTEGER NOT NULL CHECK (moves >= 0),
    finished INTEGER NOT NULL CHECK (finished IN (0, 1)),
    assisted INTEGER NOT NULL CHECK (assisted IN (0, 1)), contents TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (player, level)
) STRICT, WITHOUT ROWID;
INSERT INTO visits VALUES(1,'town',1436847809395167123,0,0,0,replace('d943c2ac7849419fec38449f 0,1 0\nthing "coins" 2,2 0 "" 2\n','\n',char(10)));
INSERT INTO visits VALUES(2,'cellar',-2757166673561076504,29,1,0,replace('c7eeacef8f4b6df8667bcea1 3,1 4\nchest "chest" 3,3 0 "" 0\nthing "coins" 2,1 0 "" 3\nthing "coins" 3,2 0 "" 2\nitems "silver spoon" 3,3 0 "" 1\nitems "coins" 3,3 0 "" 6\nloot "garnet" 0,0 0 "" 1\nloot "amber" 0,0 0 "" 1\n','\n',char(10)));
INSERT INTO visits VALUES(2,'daily-2026-12-31',-906224695475798940,104,1,0,replace('66f93cf75cc51e74225a3b28 0,0 3\n','\n',char(10)));
INSERT INTO visits VALUES(2,'drains',1562753557841816089,16,1,0,replace('29ee86bb53bf1c95199c7455 4,0 5\ndoor "sluice gate" 0,2 2 "iron key" 0\nchest "crate" 3,4 0 "" 0\nthing "iron key" 1,1 0 "" 1\nitems "cocoa" 3,4 0 "" 1\nitems "coins" 3,4 0 "" 10\nmonster "rat" 1,0 0 "" 0\nloot "topaz" 0,0 0 "" 1\nloot "signet ring" 0,0 0 "" 1\nmonsters "rat" 0,0 0 "" 0\n','\n',char(10)));
INSERT INTO visits VALUES(2,'grotto',-4195247687959336692,0,0,0,replace('b625f102de6888a5edb1df30 5,3 6\ndoor "oak door" 1,2 2 "brass key" 0\nchest "sea chest" 1,0 0 "brass key" 0\nthing "brass key" 3,0 0 "" 1\nitems "aquamarine" 1,0 0 "" 1\nitems "coins" 1,0 0 "" 15\nmonster "crab" 2,0 0 "" 0\nloot "pearl" 0,0 0 "" 1\nloot "conch" 0,0 0 "" 1\nloot "espresso" 0,0 0 "" 1\nmonsters "crab" 0,0 0 "" 0\nmonsters "bat" 0,0 0 "" 0\nmonsters "bat" 0,0 0 "" 0\n','\n',char(10)));
INSERT INTO visits VALUES(2,'town',1436847809395167123,0,0,0,replace('d943c2ac7849419fec38449f 0,1 0\nthing "coins" 2,2 0 "" 2\n','\n',char(10)));
INSERT INTO visits VALUES(3,'daily-2026-12-31',-906224695475798940,104,1,0,replace('66f93cf75cc51e74225a3b28 0,0 3\n','\n',char(10)));
INSERT INTO visits VALUES(3,'town',1436847809395167123,0,0,0,replace('d943c2ac7849419fec38449f 0,1 0\nthing "coins" 2,2 0 "" 2\n','\n',char(10)));
INSERT INTO visits VALUES(4,'deep/2',5054465661557965167,0,0,0,replace('462511bd4e92816f 0,1 0\n','\n',char(10)));
INSERT INTO visits VALUES(4,'town',1436847809395167123,0,0,0,replace('d943c2ac7849419fec38449f 0,1 0\nthing "coins" 2,2 0 "" 2\n','\n',char(10)));
INSERT INTO visits VALUES(5,'town',1436847809395167123,0,0,0,replace('d943c2ac7849419fec38449f 0,1 0\nthing "coins" 2,2 0 "" 2\n','\n',char(10)));
INSERT INTO visits VALUES(6,'town',1436847809395167123,0,0,0,replace('d943c2ac7849419fec38449f 0,1 0\nthing "coins" 2,2 0 "" 2\n','\n',char(10)));
CREATE TABLE seen (
    player  INTEGER NOT NULL,
    level   TEXT    NOT NULL,
    row     INTEGER NOT NULL,
    col     INTEGER NOT NULL,
    squares BLOB    NOT NULL CHECK (length(squares) = 64),
    PRIMARY KEY (player, level, row, col),
    FOREIGN KEY (player, level) REFERENCES visits ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
INSERT INTO seen VALUES(2,'cellar',0,0,X'aa0000002a000000aa00000088000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO seen VALUES(2,'daily-2026-12-31',0,0,X'aaaa0200aaaa0200aaaa0200aaaa0200aaaa0200aaaa0200aaaa0200aaaa0200aaaa020000000000000000000000000000000000000000000000000000000000');
INSERT INTO seen VALUES(2,'drains',0,0,X'2a020000a20200000a010000aa010000020000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO seen VALUES(2,'grotto',0,0,X'0000000000000000000000000000000000000000a002000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO seen VALUES(3,'daily-2026-12-31',0,0,X'aaaa0200aaaa0200aaaa0200aaaa0200aaaa0200aaaa0200aaaa0200aaaa0200aaaa020000000000000000000000000000000000000000000000000000000000');
INSERT INTO seen VALUES(4,'deep/2',0,0,X'08000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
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
INSERT INTO piles VALUES(2,'cellar',3,0,'garnet',1,0);
INSERT INTO piles VALUES(2,'cellar',3,2,'coins',2,0);
INSERT INTO piles VALUES(2,'drains',0,3,'topaz',1,0);
INSERT INTO piles VALUES(2,'drains',1,1,'iron key',1,0);
INSERT INTO piles VALUES(2,'drains',4,4,'coins',7,0);
INSERT INTO piles VALUES(2,'grotto',0,5,'espresso',1,0);
INSERT INTO piles VALUES(2,'grotto',1,2,'coins',1,0);
INSERT INTO piles VALUES(2,'grotto',2,2,'coins',2,0);
INSERT INTO piles VALUES(2,'grotto',2,5,'pearl',1,0);
INSERT INTO piles VALUES(2,'grotto',3,0,'brass key',1,0);
INSERT INTO piles VALUES(2,'grotto',3,4,'conch',1,0);
INSERT INTO piles VALUES(2,'grotto',3,5,'coins',6,0);
INSERT INTO piles VALUES(2,'grotto',4,2,'coins',7,0);
INSERT INTO piles VALUES(2,'town',2,2,'coins',2,0);
INSERT INTO piles VALUES(3,'town',0,1,'stick',1,1);
INSERT INTO piles VALUES(3,'town',2,2,'coins',2,0);
INSERT INTO piles VALUES(4,'town',2,2,'coins',2,0);
INSERT INTO piles VALUES(5,'town',2,2,'coins',2,0);
INSERT INTO piles VALUES(6,'town',2,2,'coins',2,0);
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
INSERT INTO locks VALUES(2,'cellar',3,3,'chest','open');
INSERT INTO locks VALUES(2,'drains',0,2,'sluice gate','open');
CREATE TABLE baits (
    player INTEGER NOT NULL,
    level  TEXT    NOT NULL,
    row    INTEGER NOT NULL,
    col    INTEGER NOT NULL,
    turns  INTEGER NOT NULL CHECK (turns > 0),
    PRIMARY KEY (player, level, row, col),
    FOREIGN KEY (player, level) REFERENCES visits ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
INSERT INTO baits VALUES(2,'grotto',5,3,4);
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
INSERT INTO foes VALUES(2,'grotto',1,1,'bat',1,1,7,'',0,0,0);
INSERT INTO foes VALUES(2,'grotto',1,3,'crab',1,3,11,'',0,0,0);
INSERT INTO foes VALUES(2,'grotto',2,0,'crab',2,0,11,'',0,0,0);
INSERT INTO foes VALUES(2,'grotto',3,1,'bat',3,1,7,'',0,0,0);
CREATE TABLE shelves (
    shop     TEXT    NOT NULL,
    position INTEGER NOT NULL CHECK (position >= 0),
    item     TEXT    NOT NULL,
    PRIMARY KEY (shop, position)
) STRICT, WITHOUT ROWID;
INSERT INTO shelves VALUES('Jewelry Shop',0,'silver spoon');
INSERT INTO shelves VALUES('Jewelry Shop',1,'amber');
INSERT INTO shelves VALUES('Jewelry Shop',2,'jade');
INSERT INTO shelves VALUES('Jewelry Shop',3,'signet ring');
INSERT INTO shelves VALUES('Jewelry Shop',4,'silver spoon');
INSERT INTO shelves VALUES('Jewelry Shop',5,'amber');
CREATE TABLE facts (
    player INTEGER NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    name   TEXT    NOT NULL,
    value  TEXT    NOT NULL CHECK (value != ''),
    PRIMARY KEY (player, name)
) STRICT, WITHOUT ROWID;
INSERT INTO facts VALUES(2,'chore','9/47/3/4/dagger/jerkin');
INSERT INTO facts VALUES(2,'hinted','drains/5:2');
INSERT INTO facts VALUES(2,'run/no-blow','yes');
INSERT INTO facts VALUES(2,'run/target','18');
INSERT INTO facts VALUES(2,'story/crossword done','yes');
INSERT INTO facts VALUES(2,'story/pin found','yes');
INSERT INTO facts VALUES(2,'story/the crossword','yes');
INSERT INTO facts VALUES(2,'story/the sluice','yes');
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
INSERT INTO attempts VALUES(2,'daily/2026-12-31','',1,1,13,1);
INSERT INTO attempts VALUES(4,'deep/2','se',1,1,0,0);
CREATE TABLE records (
    player INTEGER NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    name   TEXT    NOT NULL,
    value  INTEGER NOT NULL CHECK (value > 0),
    PRIMARY KEY (player, name)
) STRICT, WITHOUT ROWID;
INSERT INTO records VALUES(2,'chalked',2026123101);
INSERT INTO records VALUES(2,'level/cellar',2307);
INSERT INTO records VALUES(2,'level/drains',4097);
INSERT INTO records VALUES(2,'streak',1);
INSERT INTO records VALUES(3,'no-followers',1);
INSERT INTO records VALUES(3,'races',1);
INSERT INTO records VALUES(3,'races-won',1);
INSERT INTO records VALUES(4,'depth',1);
INSERT INTO records VALUES(4,'level/catacombs',8707);
INSERT INTO records VALUES(4,'level/cellar',2307);
INSERT INTO records VALUES(4,'level/drains',4097);
INSERT INTO records VALUES(4,'level/garden',5123);
INSERT INTO records VALUES(4,'level/grotto',2307);
INSERT INTO records VALUES(4,'level/palace',8711);
INSERT INTO records VALUES(4,'win',366);
INSERT INTO records VALUES(5,'chalked',2026123101);
INSERT INTO records VALUES(6,'depth',1);
CREATE TABLE past_games (
    player  INTEGER NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    board   TEXT    NOT NULL,
    moves   INTEGER NOT NULL,
    deepest INTEGER NOT NULL,
    riches  INTEGER NOT NULL,
    PRIMARY KEY (player, board)
) STRICT, WITHOUT ROWID;
INSERT INTO past_games VALUES(4,'riches',366,8,323);
INSERT INTO past_games VALUES(4,'wins',366,8,323);
CREATE TABLE erased (
    player INTEGER NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    board  TEXT    NOT NULL,
    what   TEXT    NOT NULL, -- a game's seed, a level's ID or a record's name
    value  INTEGER NOT NULL, -- its moves, depth or count, as it then stood
    PRIMARY KEY (player, board, what)
) STRICT, WITHOUT ROWID;
INSERT INTO erased VALUES(6,'deep','depth',1);
CREATE TABLE signers (
    account_id  INTEGER NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    fingerprint TEXT    NOT NULL,
    PRIMARY KEY (account_id, fingerprint)
) STRICT, WITHOUT ROWID;
INSERT INTO signers VALUES(2,'SHA256:18X0UN2F20oCJfVsuvLj3ZgpVIxtNeKpuCIo1v+4Pdc');
INSERT INTO signers VALUES(5,'SHA256:A16g1CV73CP/WZNmfbPLr1WND08i1wEWLHWtcnfachE');
INSERT INTO signers VALUES(1,'SHA256:Jl+v8ZKC0n5hkancOMiIgQRIzge2JUwc0SuMhreXp9A');
CREATE TABLE daily_log (
    id     INTEGER PRIMARY KEY,
    player INTEGER NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    level  TEXT    NOT NULL,
    scored INTEGER NOT NULL CHECK (scored IN (0, 1)), -- 0 for the entry
    day    TEXT    NOT NULL,
    UNIQUE (player, level, scored)
) STRICT;
INSERT INTO daily_log VALUES(1,2,'daily-2026-12-31',0,'2026-12-31');
INSERT INTO daily_log VALUES(2,2,'daily-2026-12-31',1,'2026-12-31');
INSERT INTO daily_log VALUES(3,2,'daily/2026-12-31',0,'2026-12-31');
INSERT INTO daily_log VALUES(4,2,'daily/2026-12-31',1,'2026-12-31');
INSERT INTO daily_log VALUES(5,3,'daily-2026-12-31',0,'2026-12-31');
INSERT INTO daily_log VALUES(6,3,'daily-2026-12-31',1,'2026-12-31');
CREATE TABLE daily_secret (
    only   INTEGER PRIMARY KEY CHECK (only = 1),
    secret BLOB NOT NULL,
    since  TEXT NOT NULL
) STRICT;
INSERT INTO daily_secret VALUES(1,X'44515455335842444c43535445595653434d424f424151454543','2027-01-01');
CREATE TABLE outline (
    only INTEGER PRIMARY KEY CHECK (only = 1),
    json TEXT NOT NULL
) STRICT;
INSERT INTO outline VALUES(1,'{"levels":[{"id":"cellar","layout":-2757166673561076504},{"id":"drains","layout":1562753557841816089},{"id":"grotto","layout":-4195247687959336692},{"id":"garden","layout":7774647338937643207},{"id":"catacombs","layout":3590291462530603334},{"id":"foundry","layout":-2198990814387328888},{"id":"palace","layout":57693722966450439},{"id":"labyrinth","layout":5006529856728631527}],"riddles":["the crossword","the sluice","the tide","the hedge","the chandelier","the treadmill","the dance","the island"],"plain_ending":"slain","sources":null}');
CREATE TABLE tokens (
    id          INTEGER PRIMARY KEY,
    hash        TEXT    NOT NULL UNIQUE, -- SHA-256, in hex
    account_id  INTEGER NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    link        INTEGER NOT NULL CHECK (link IN (0, 1)),
    fingerprint TEXT    NOT NULL, -- the SSH key that it came through, or empty
    maker       TEXT    REFERENCES tokens (hash) ON DELETE CASCADE, -- the browser that asked for this link
    expires     INTEGER NOT NULL
) STRICT;
INSERT INTO tokens VALUES(1,'a7eaec06922100ff989960079d3b73c92f36ce607cd55fc1e060c921ebf8822e',3,0,'',NULL,1830237679);
INSERT INTO tokens VALUES(2,'516e291130dcc6b4d07beb14cb60b4e048e3ed7cf959cc5b3f0e118915dd038a',2,1,'SHA256:18X0UN2F20oCJfVsuvLj3ZgpVIxtNeKpuCIo1v+4Pdc',NULL,1798702279);
CREATE TABLE programs (
    id      INTEGER PRIMARY KEY, -- the order in which they were taught
    account INTEGER NOT NULL UNIQUE REFERENCES accounts (id) ON DELETE CASCADE,
    solved  INTEGER NOT NULL CHECK (solved >= 0),
    moves   INTEGER NOT NULL CHECK (moves >= 0), -- in the mazes that it solved
    source  TEXT    NOT NULL                     -- last, so that ranking need not read it
) STRICT;
INSERT INTO programs VALUES(1,2,12,1318,replace('while not at_goal():\n    if right_is_clear():\n        turn_right()\n        move()\n    elif front_is_clear():\n        move()\n    else:\n        turn_left()\n','\n',char(10)));
CREATE TABLE league_secret (
    only   INTEGER PRIMARY KEY CHECK (only = 1),
    secret BLOB NOT NULL
) STRICT;
INSERT INTO league_secret VALUES(1,X'0a8cf4fc774def0466da7608380ac4475c819530c620e8ad3aef5179843888a3');
CREATE TABLE notes (
    id     INTEGER PRIMARY KEY, -- the order in which they were written
    author INTEGER NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    level  TEXT    NOT NULL,
    row    INTEGER NOT NULL,
    col    INTEGER NOT NULL,
    day    TEXT    NOT NULL,
    text   TEXT    NOT NULL CHECK (text != ''),
    UNIQUE (author, level, row, col)
) STRICT;
INSERT INTO notes VALUES(1,2,'town',0,1,'2026-12-31','mind the crabs');
INSERT INTO notes VALUES(2,5,'town',0,1,'2026-12-31','buy my coins');
CREATE TABLE runs (
    day      TEXT    NOT NULL,
    level    TEXT    NOT NULL,
    player   INTEGER NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    layout   INTEGER NOT NULL,
    finished INTEGER NOT NULL DEFAULT 0 CHECK (finished IN (0, 1)),
    assisted INTEGER NOT NULL DEFAULT 0 CHECK (assisted IN (0, 1)),
    moves    INTEGER NOT NULL DEFAULT 0 CHECK (moves >= 0), -- as the board counts them
    steps    INTEGER NOT NULL CHECK (steps >= 0),           -- how many inputs there are
    inputs   TEXT    NOT NULL, -- a letter a move; in a maze, each arrival is "@ROW,COL "
    PRIMARY KEY (day, level, player)
) STRICT, WITHOUT ROWID;
INSERT INTO runs VALUES('2026-12-31','daily-2026-12-31',2,-906224695475798940,1,0,104,105,'@0,0 eeewwwsssesesenennwswnwneeeneewseenessssswnnwssssenswnnnnessennnnnwswwnwswwwsesenesswseennneewwsssssseee');
INSERT INTO runs VALUES('2026-12-31','daily-2026-12-31',3,-906224695475798940,1,0,104,106,'@0,0 @0,0 eeewwwsssesesenennwswnwneeeneewseenessssswnnwssssenswnnnnessennnnnwswwnwswwwsesenesswseennneewwsssssseee');
INSERT INTO runs VALUES('2026-12-31','daily/2026-12-31',2,-469760854243747319,1,1,13,13,'swnsensswennw');
CREATE INDEX account_keys_by_fingerprint ON account_keys (fingerprint);
CREATE INDEX visits_by_rank ON visits (level, assisted, moves) WHERE finished;
CREATE INDEX attempts_by_rank ON attempts (puzzle, assisted, best) WHERE best > 0;
CREATE INDEX signers_by_fingerprint ON signers (fingerprint);
CREATE TRIGGER key_added_signed AFTER INSERT ON account_keys WHEN new.signed BEGIN
    INSERT INTO signers VALUES (new.account_id, new.fingerprint) ON CONFLICT DO NOTHING;
END;
CREATE TRIGGER key_has_signed AFTER UPDATE OF signed ON account_keys WHEN new.signed BEGIN
    INSERT INTO signers VALUES (new.account_id, new.fingerprint) ON CONFLICT DO NOTHING;
END;
CREATE INDEX tokens_by_account ON tokens (account_id);
CREATE INDEX tokens_by_maker ON tokens (maker) WHERE maker IS NOT NULL;
CREATE TRIGGER password_changed AFTER UPDATE OF password ON accounts BEGIN
    DELETE FROM tokens WHERE account_id = new.id;
END;
CREATE TRIGGER key_removed AFTER DELETE ON account_keys BEGIN
    DELETE FROM tokens WHERE account_id = old.account_id AND fingerprint = old.fingerprint;
END;
CREATE INDEX runs_by_rank ON runs (level, assisted, moves, player) WHERE finished;
CREATE INDEX runs_by_player ON runs (player);
COMMIT;
