"""The tables of the store, as the steps that lead from an empty file to each version."""

# Entry N takes a store from version N to N + 1. Only ever append: see docs/formats.md.
MIGRATIONS: list[tuple[str, ...]] = [
    (
        """CREATE TABLE game (
            id INTEGER PRIMARY KEY CHECK (id = 1), revision INTEGER NOT NULL,
            deal INTEGER NOT NULL, draw INTEGER NOT NULL, passes INTEGER,
            take_back INTEGER NOT NULL, scoring TEXT NOT NULL,
            step INTEGER NOT NULL, last_step INTEGER NOT NULL, seen TEXT NOT NULL,
            seconds REAL NOT NULL, key TEXT NOT NULL, daily TEXT, started TEXT,
            counted INTEGER NOT NULL, assisted INTEGER NOT NULL, finished INTEGER NOT NULL)""",
        "CREATE TABLE steps (number INTEGER PRIMARY KEY, moves TEXT NOT NULL)",
        """CREATE TABLE records (
            id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE,
            deal INTEGER NOT NULL, draw INTEGER NOT NULL, passes INTEGER,
            take_back INTEGER NOT NULL, scoring TEXT NOT NULL,
            won INTEGER NOT NULL, seconds REAL NOT NULL, moves INTEGER NOT NULL, score INTEGER,
            assisted INTEGER NOT NULL, daily TEXT, started TEXT NOT NULL, ended TEXT NOT NULL)""",
        "CREATE INDEX records_in_order ON records (draw, id, assisted, won)",
        "CREATE INDEX records_by_time ON records (draw, seconds, assisted) WHERE won",
        "CREATE INDEX records_by_moves ON records (draw, moves, assisted) WHERE won",
        "CREATE INDEX records_by_score ON records (draw, scoring, score, assisted)",
        "CREATE INDEX records_by_day ON records (daily) WHERE daily IS NOT NULL",
    ),
    (
        # A column of type INTEGER keeps text as text, so `deal` takes names such as "kpat:1".
        "ALTER TABLE game ADD hints INTEGER",
        "ALTER TABLE game ADD undos INTEGER",
        "UPDATE game SET hints = 0, undos = 0 WHERE started IS NULL",
        "ALTER TABLE records ADD hints INTEGER",
        "ALTER TABLE records ADD undos INTEGER",
        "ALTER TABLE records ADD import_id TEXT NOT NULL DEFAULT ''",
        "CREATE TABLE record_steps (key TEXT PRIMARY KEY, steps TEXT NOT NULL)",
        "CREATE TABLE assisted_deals (layout TEXT NOT NULL PRIMARY KEY) WITHOUT ROWID",
        """INSERT OR IGNORE INTO assisted_deals SELECT layout_key(deal) FROM
            (SELECT deal FROM records WHERE assisted UNION SELECT deal FROM game WHERE assisted)""",
        "CREATE TABLE forgotten (key TEXT PRIMARY KEY) WITHOUT ROWID",
        "CREATE TABLE offered_files (name TEXT PRIMARY KEY) WITHOUT ROWID",
    ),
]
