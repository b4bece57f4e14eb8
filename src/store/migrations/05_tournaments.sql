CREATE TABLE tournaments (
    id TEXT PRIMARY KEY,
    organiser INTEGER,
    ended INTEGER,
    -- These three are JSON.
    terms TEXT NOT NULL,
    entry_list TEXT NOT NULL,
    progress TEXT NOT NULL
) STRICT;
CREATE INDEX tournaments_by_organiser ON tournaments (organiser);
CREATE INDEX tournaments_by_end ON tournaments (ended);

-- A player's name is not copied here, so that renaming and deleting an account need change nothing.
CREATE TABLE entrants (
    tournament TEXT NOT NULL,
    number INTEGER NOT NULL,
    player INTEGER NOT NULL,
    bot INTEGER NOT NULL,
    rating INTEGER NOT NULL,
    -- As JSON.
    state TEXT NOT NULL,
    -- These three are set once it has ended, for the player's profile. Points are in quarters.
    ended INTEGER,
    rank INTEGER,
    points INTEGER,
    PRIMARY KEY (tournament, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX entrants_by_player ON entrants (player, ended);

CREATE TABLE pairings (
    tournament TEXT NOT NULL,
    round INTEGER NOT NULL,
    board INTEGER NOT NULL,
    -- As JSON.
    pairing TEXT NOT NULL,
    PRIMARY KEY (tournament, round, board)
) STRICT, WITHOUT ROWID;
