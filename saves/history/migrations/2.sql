-- Whose history this is, in one row.
CREATE TABLE run (
	row INTEGER PRIMARY KEY,
	identity TEXT NOT NULL,
	lost_before TEXT NOT NULL
);

-- All that users did to the run.
CREATE TABLE journal (
	row INTEGER PRIMARY KEY,
	step INTEGER NOT NULL,
	input TEXT NOT NULL,
	genome BLOB,
	creature BLOB
);

-- Every creature's genome, as its difference from its parents or whole.
CREATE TABLE genomes (
	row INTEGER PRIMARY KEY,
	creature INTEGER NOT NULL UNIQUE,
	difference BLOB,
	whole BLOB
);

-- What was done to the first run after this one forked from it, to be done again.
CREATE TABLE replays (
	row INTEGER PRIMARY KEY,
	step INTEGER NOT NULL,
	input TEXT NOT NULL,
	genome BLOB,
	creature BLOB
);
