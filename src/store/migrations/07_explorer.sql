-- How often each move was played in each early position of the public games.
CREATE TABLE explorer (
    position INTEGER NOT NULL,
    move INTEGER NOT NULL,
    -- 0 freestyle, 1 standard, 2 renju.
    rule INTEGER NOT NULL,
    black INTEGER NOT NULL,
    white INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    PRIMARY KEY (position, move, rule)
) STRICT, WITHOUT ROWID;

-- The games of deleted accounts, and whether each has yet to be taken out of those counts.
CREATE TABLE unexplored (
    game INTEGER PRIMARY KEY,
    counted INTEGER NOT NULL
) STRICT;
CREATE INDEX unexplored_pending ON unexplored (game) WHERE counted;
