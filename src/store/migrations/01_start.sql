CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    -- The name after case and Unicode normalisation.
    name_key TEXT NOT NULL UNIQUE,
    joined INTEGER NOT NULL,
    bot INTEGER NOT NULL DEFAULT 0,
    -- As JSON.
    preferences TEXT NOT NULL DEFAULT '{}',
    puzzles TEXT NOT NULL DEFAULT '{}',
    wins INTEGER NOT NULL DEFAULT 0,
    draws INTEGER NOT NULL DEFAULT 0,
    losses INTEGER NOT NULL DEFAULT 0,
    best_level INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE keys (
    sha256 BLOB PRIMARY KEY,
    player INTEGER NOT NULL REFERENCES players,
    added INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX keys_by_player ON keys (player);

CREATE TABLE ratings (
    player INTEGER NOT NULL REFERENCES players,
    rule TEXT NOT NULL,
    rating REAL NOT NULL,
    deviation REAL NOT NULL,
    volatility REAL NOT NULL,
    games INTEGER NOT NULL,
    updated INTEGER NOT NULL,
    -- Copied here so that a leaderboard is one range of an index.
    provisional INTEGER NOT NULL,
    bot INTEGER NOT NULL,
    PRIMARY KEY (player, rule)
) STRICT, WITHOUT ROWID;
CREATE INDEX standings ON ratings (rule, bot, provisional, rating DESC);

CREATE TABLE rating_history (
    player INTEGER NOT NULL,
    rule TEXT NOT NULL,
    game INTEGER NOT NULL,
    rating INTEGER NOT NULL,
    PRIMARY KEY (player, rule, game)
) STRICT, WITHOUT ROWID;

-- Rated wins that counted. Only the latest day is kept.
CREATE TABLE recent_wins (
    day INTEGER NOT NULL,
    winner INTEGER NOT NULL,
    loser INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    PRIMARY KEY (day, winner, loser)
) STRICT, WITHOUT ROWID;

-- Finished games. The first seat opened; a seat has a player or a computer level.
CREATE TABLE games (
    serial INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    ended INTEGER NOT NULL,
    private INTEGER NOT NULL,
    rated INTEGER NOT NULL,
    rule TEXT NOT NULL,
    size TEXT NOT NULL,
    win_length INTEGER NOT NULL,
    opening TEXT NOT NULL,
    strict INTEGER NOT NULL,
    clock TEXT,
    -- Moves and opening decisions, separated by spaces.
    steps TEXT NOT NULL,
    winner TEXT,
    reason TEXT NOT NULL,
    first_player INTEGER,
    first_level INTEGER,
    first_name TEXT NOT NULL,
    first_rating INTEGER,
    first_provisional INTEGER,
    first_change INTEGER,
    first_bot INTEGER NOT NULL,
    second_player INTEGER,
    second_level INTEGER,
    second_name TEXT NOT NULL,
    second_rating INTEGER,
    second_provisional INTEGER,
    second_change INTEGER,
    second_bot INTEGER NOT NULL,
    assisted INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX public_games ON games (serial) WHERE private = 0;

-- A guest's games are here too, under an id that has no row in players.
CREATE TABLE player_games (
    player INTEGER NOT NULL,
    game INTEGER NOT NULL,
    private INTEGER NOT NULL,
    PRIMARY KEY (player, game)
) STRICT, WITHOUT ROWID;
CREATE INDEX public_player_games ON player_games (player, game) WHERE private = 0;

-- The engine's review of a finished game, as JSON.
CREATE TABLE reviews (
    game TEXT PRIMARY KEY,
    review TEXT NOT NULL
) STRICT;

-- Games in progress, as JSON.
CREATE TABLE live_rooms (
    id TEXT PRIMARY KEY,
    state TEXT NOT NULL
) STRICT;

CREATE TABLE counters (
    name TEXT PRIMARY KEY,
    value INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO counters VALUES ('games_started', 0);
