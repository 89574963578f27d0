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

-- The name that a web page gave to its latest line that had any effect, so that it never sends one twice.
ALTER TABLE players ADD COLUMN receipt TEXT NOT NULL DEFAULT '';

ALTER TABLE accounts ADD COLUMN ban_reason TEXT NOT NULL DEFAULT '';

-- A character's best on a board, of the games that restart has ended.
CREATE TABLE past_games (
    player  INTEGER NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    board   TEXT    NOT NULL,
    moves   INTEGER NOT NULL,
    deepest INTEGER NOT NULL,
    riches  INTEGER NOT NULL,
    PRIMARY KEY (player, board)
) STRICT, WITHOUT ROWID;

-- Results that an admin has taken off a board, though the character still holds them.
CREATE TABLE erased (
    player INTEGER NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    board  TEXT    NOT NULL,
    what   TEXT    NOT NULL, -- a game's seed, a level's ID or a record's name
    value  INTEGER NOT NULL, -- its moves, depth or count, as it then stood
    PRIMARY KEY (player, board, what)
) STRICT, WITHOUT ROWID;

-- Every key that has ever opened a name. Removing the key leaves this row.
CREATE TABLE signers (
    account_id  INTEGER NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    fingerprint TEXT    NOT NULL,
    PRIMARY KEY (account_id, fingerprint)
) STRICT, WITHOUT ROWID;

CREATE INDEX signers_by_fingerprint ON signers (fingerprint);

INSERT INTO signers SELECT account_id, fingerprint FROM account_keys JOIN accounts ON accounts.id = account_id WHERE signed;

CREATE TRIGGER key_added_signed AFTER INSERT ON account_keys WHEN new.signed BEGIN
    INSERT INTO signers VALUES (new.account_id, new.fingerprint) ON CONFLICT DO NOTHING;
END;

CREATE TRIGGER key_has_signed AFTER UPDATE OF signed ON account_keys WHEN new.signed BEGIN
    INSERT INTO signers VALUES (new.account_id, new.fingerprint) ON CONFLICT DO NOTHING;
END;

-- The order in which characters first entered a day's maze or puzzle, and set their results in it.
CREATE TABLE daily_log (
    id     INTEGER PRIMARY KEY,
    player INTEGER NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    level  TEXT    NOT NULL,
    scored INTEGER NOT NULL CHECK (scored IN (0, 1)), -- 0 for the entry
    day    TEXT    NOT NULL,
    UNIQUE (player, level, scored)
) STRICT;

INSERT INTO daily_log (player, level, scored, day)
    SELECT player, level, 0, substr(level, 7) FROM visits JOIN accounts ON id = player WHERE level GLOB 'daily-*';

-- What is mixed into the daily maze, from a day on. There is no row until the file has been served.
CREATE TABLE daily_secret (
    only   INTEGER PRIMARY KEY CHECK (only = 1),
    secret BLOB NOT NULL,
    since  TEXT NOT NULL
) STRICT;

-- The world as it was last run, as JSON: a list of its levels and riddles, and where its mazes were read from.
CREATE TABLE outline (
    only INTEGER PRIMARY KEY CHECK (only = 1),
    json TEXT NOT NULL
) STRICT;

-- What opens a name in a browser: the cookie of one that is remembered, or a link that is good once.
CREATE TABLE tokens (
    id          INTEGER PRIMARY KEY,
    hash        TEXT    NOT NULL UNIQUE, -- SHA-256, in hex
    account_id  INTEGER NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    link        INTEGER NOT NULL CHECK (link IN (0, 1)),
    fingerprint TEXT    NOT NULL, -- the SSH key that it came through, or empty
    maker       TEXT    REFERENCES tokens (hash) ON DELETE CASCADE, -- the browser that asked for this link
    expires     INTEGER NOT NULL
) STRICT;

CREATE INDEX tokens_by_account ON tokens (account_id);
CREATE INDEX tokens_by_maker ON tokens (maker) WHERE maker IS NOT NULL;

CREATE TRIGGER password_changed AFTER UPDATE OF password ON accounts BEGIN
    DELETE FROM tokens WHERE account_id = new.id;
END;

CREATE TRIGGER key_removed AFTER DELETE ON account_keys BEGIN
    DELETE FROM tokens WHERE account_id = old.account_id AND fingerprint = old.fingerprint;
END;

-- The program that an account has taught its mouse, and how that did in the league.
CREATE TABLE programs (
    id      INTEGER PRIMARY KEY, -- the order in which they were taught
    account INTEGER NOT NULL UNIQUE REFERENCES accounts (id) ON DELETE CASCADE,
    solved  INTEGER NOT NULL CHECK (solved >= 0),
    moves   INTEGER NOT NULL CHECK (moves >= 0), -- in the mazes that it solved
    source  TEXT    NOT NULL                     -- last, so that ranking need not read it
) STRICT;

-- What the league's mazes are made from.
CREATE TABLE league_secret (
    only   INTEGER PRIMARY KEY CHECK (only = 1),
    secret BLOB NOT NULL
) STRICT;

INSERT INTO league_secret VALUES (1, randomblob(32));

-- What players have chalked on walls.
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

-- A character's first run of a day's maze, or their best of a day's puzzle. The level's day leads the key,
-- so that old runs lie together and go as one range.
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

CREATE INDEX runs_by_rank ON runs (level, assisted, moves, player) WHERE finished;
CREATE INDEX runs_by_player ON runs (player);
