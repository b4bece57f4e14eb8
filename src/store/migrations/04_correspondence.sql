-- Whom the player follows, who may write to them, and their holiday, as JSON.
ALTER TABLE players ADD COLUMN social TEXT NOT NULL DEFAULT '{}';

-- The seconds for which servers have run on this database. Deadlines of days count in these.
INSERT INTO counters VALUES ('running_time', 0);

-- Games over days, and the challenges to them. The columns before `state` are all that start-up reads of a game.
CREATE TABLE correspondence (
    id TEXT PRIMARY KEY,
    deadline INTEGER NOT NULL,
    -- These four are null for a challenge.
    mover INTEGER,
    other INTEGER,
    rev INTEGER,
    offer_to INTEGER,
    -- As JSON.
    state TEXT NOT NULL
) STRICT;
CREATE INDEX correspondence_games ON correspondence (mover, other, rev, offer_to, deadline, id);

CREATE TABLE inbox (
    serial INTEGER PRIMARY KEY,
    player INTEGER NOT NULL,
    -- The sender, or the opponent.
    other INTEGER,
    personal INTEGER NOT NULL,
    at INTEGER NOT NULL,
    -- The number of the reading that first showed it, or null while it is unread.
    reading INTEGER,
    -- As JSON.
    mail TEXT NOT NULL
) STRICT;
CREATE INDEX inbox_by_player ON inbox (player, serial);
CREATE INDEX inbox_by_sender ON inbox (other, serial) WHERE personal;
CREATE INDEX unread ON inbox (player, personal, other) WHERE reading IS NULL;

-- Between two accounts, once from each side.
CREATE TABLE scores (
    player INTEGER NOT NULL,
    opponent INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    PRIMARY KEY (player, opponent)
) STRICT, WITHOUT ROWID;
