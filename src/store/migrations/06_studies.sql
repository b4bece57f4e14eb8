CREATE TABLE studies (
    id TEXT PRIMARY KEY,
    owner INTEGER NOT NULL,
    title TEXT,
    -- NULL until all of an import is stored.
    access TEXT,
    bytes INTEGER NOT NULL,
    updated INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX studies_by_owner ON studies (owner, bytes);
CREATE INDEX studies_by_access ON studies (access, updated);

CREATE TABLE chapters (
    study TEXT NOT NULL,
    number INTEGER NOT NULL,
    -- SGF with all but the moves.
    header TEXT NOT NULL,
    problem INTEGER,
    UNIQUE (study, number)
) STRICT;

-- A chapter's nodes in the order of their ids, 64 to a row, as JSON.
CREATE TABLE pieces (
    study TEXT NOT NULL,
    chapter INTEGER NOT NULL,
    number INTEGER NOT NULL,
    nodes TEXT NOT NULL,
    UNIQUE (study, chapter, number)
) STRICT;
