-- The transactions committed so far. A copy is kept outside the database, to notice the loss of any.
INSERT INTO counters VALUES ('commits', 0);

-- Tells this database from every other, and from its own backups.
INSERT INTO counters VALUES ('database_id', random());
