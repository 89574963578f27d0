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
