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
