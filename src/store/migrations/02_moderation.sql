-- The ids of those whom the player ignores, as JSON.
ALTER TABLE players ADD COLUMN ignored TEXT NOT NULL DEFAULT '[]';

-- Mutes and bans, open reports, and what admins have done, each as JSON.
CREATE TABLE sanctions (
    number INTEGER PRIMARY KEY,
    entry  TEXT NOT NULL
) STRICT;

CREATE TABLE reports (
    number INTEGER PRIMARY KEY,
    entry  TEXT NOT NULL
) STRICT;

CREATE TABLE admin_log (
    number INTEGER PRIMARY KEY,
    entry  TEXT NOT NULL
) STRICT;

INSERT INTO counters VALUES ('reports_made', 0);
