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

-- Who killed whom.
ALTER TABLE deaths ADD COLUMN killer INTEGER;

-- What a species' living members have digested, and the sums of their trait genes.
ALTER TABLE headcounts ADD COLUMN fruit REAL NOT NULL DEFAULT 0;
ALTER TABLE headcounts ADD COLUMN cereal REAL NOT NULL DEFAULT 0;
ALTER TABLE headcounts ADD COLUMN prey REAL NOT NULL DEFAULT 0;
ALTER TABLE headcounts ADD COLUMN kills REAL NOT NULL DEFAULT 0;
ALTER TABLE headcounts ADD COLUMN carrion REAL NOT NULL DEFAULT 0;
ALTER TABLE headcounts ADD COLUMN size INTEGER NOT NULL DEFAULT 0;
ALTER TABLE headcounts ADD COLUMN legs INTEGER NOT NULL DEFAULT 0;
ALTER TABLE headcounts ADD COLUMN eyes INTEGER NOT NULL DEFAULT 0;
ALTER TABLE headcounts ADD COLUMN teeth INTEGER NOT NULL DEFAULT 0;
ALTER TABLE headcounts ADD COLUMN hide INTEGER NOT NULL DEFAULT 0;
ALTER TABLE headcounts ADD COLUMN egg_size INTEGER NOT NULL DEFAULT 0;
ALTER TABLE headcounts ADD COLUMN choosiness INTEGER NOT NULL DEFAULT 0;
ALTER TABLE headcounts ADD COLUMN cereal_gut INTEGER NOT NULL DEFAULT 0;
ALTER TABLE headcounts ADD COLUMN fruit_gut INTEGER NOT NULL DEFAULT 0;
ALTER TABLE headcounts ADD COLUMN meat_gut INTEGER NOT NULL DEFAULT 0;

-- The gene before and after, from which a sweep can be undone.
ALTER TABLE sweeps ADD COLUMN mutation BLOB;
