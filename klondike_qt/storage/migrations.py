"""The tables of the store, as the steps that lead from an empty file to each version."""

FIRST_WITH_PLACES = 3
# How often a record's moves turn the stock: a turn is "D", and a diamond's move has "D-".
TURNS = "length(replace(steps, 'D-', '')) - length(replace(replace(steps, 'D-', ''), 'D', ''))"
FEW_TURNS = f"length(steps) > 250 AND {TURNS} <= 24"  # Long enough for a win, maybe in one pass.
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
    (
        "ALTER TABLE game RENAME TO old_game",
        "ALTER TABLE steps RENAME TO old_steps",
        """CREATE TABLE game (
            place TEXT NOT NULL PRIMARY KEY, revision INTEGER NOT NULL,
            deal INTEGER NOT NULL, draw INTEGER NOT NULL, passes INTEGER,
            take_back INTEGER NOT NULL, scoring TEXT NOT NULL,
            step INTEGER NOT NULL, last_step INTEGER NOT NULL, seen TEXT NOT NULL,
            seconds REAL NOT NULL, key TEXT NOT NULL, daily TEXT, started TEXT,
            assisted INTEGER NOT NULL, finished INTEGER NOT NULL, hints INTEGER, undos INTEGER,
            kind TEXT NOT NULL, task TEXT NOT NULL, opening INTEGER NOT NULL, goal TEXT NOT NULL,
            level TEXT NOT NULL, began_assisted INTEGER NOT NULL) WITHOUT ROWID""",
        """INSERT INTO game SELECT
            CASE WHEN daily IS NULL THEN 'own' ELSE 'daily' END, revision,
            deal, draw, passes, take_back, scoring, step, last_step, seen,
            seconds, key, daily, started, assisted, finished, hints, undos,
            CASE WHEN daily IS NOT NULL THEN 'daily' WHEN counted THEN 'game' ELSE 'opened' END,
            '', 0, '', '',
            assisted AND (started IS NULL OR EXISTS (
                SELECT 1 FROM records WHERE deal = old_game.deal AND key != old_game.key))
            FROM old_game""",
        "CREATE TABLE open_place (place TEXT NOT NULL)",
        "INSERT INTO open_place VALUES (ifnull((SELECT place FROM game), 'own'))",
        """CREATE TABLE steps (
            place TEXT NOT NULL, number INTEGER NOT NULL, moves TEXT NOT NULL,
            PRIMARY KEY (place, number)) WITHOUT ROWID""",
        "INSERT INTO steps SELECT place, number, moves FROM open_place, old_steps",
        "DROP TABLE old_game",
        "DROP TABLE old_steps",
        "ALTER TABLE records ADD kind TEXT NOT NULL DEFAULT 'game'",
        "ALTER TABLE records ADD task TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE records ADD opening INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE records ADD goal TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE records ADD level TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE records ADD began_assisted INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE records ADD accuracy INTEGER",
        "ALTER TABLE records ADD mistakes TEXT NOT NULL DEFAULT ''",
        "UPDATE records SET kind = 'daily' WHERE daily IS NOT NULL",
        # As in `contents.with_beginnings_guessed`.
        """UPDATE records SET began_assisted = 1
            WHERE assisted AND id NOT IN (SELECT min(id) FROM records GROUP BY deal)""",
        "CREATE TABLE replaced (key TEXT, ended TEXT, PRIMARY KEY (key, ended)) WITHOUT ROWID",
        "DROP INDEX records_in_order",
        "DROP INDEX records_by_time",
        "DROP INDEX records_by_moves",
        "DROP INDEX records_by_score",
        # SQLite uses such an index only for a query that repeats its conditions word for word.
        """CREATE INDEX records_in_order ON records (draw, id, began_assisted, assisted, won)
            WHERE kind IN ('game', 'daily')""",
        """CREATE INDEX records_by_level
            ON records (draw, level, began_assisted, assisted, won, seconds, moves)
            WHERE kind IN ('game', 'daily')""",
        """CREATE INDEX records_by_time ON records (draw, seconds)
            WHERE kind IN ('game', 'daily') AND NOT assisted AND NOT ifnull(hints, 0) AND won""",
        """CREATE INDEX records_by_moves ON records (draw, moves)
            WHERE kind IN ('game', 'daily') AND NOT assisted AND NOT ifnull(hints, 0) AND won""",
        """CREATE INDEX records_by_score ON records (draw, score)
            WHERE kind IN ('game', 'daily') AND NOT assisted AND NOT ifnull(hints, 0)
            AND scoring = 'standard'""",
        """CREATE INDEX records_in_vegas ON records (draw, began_assisted, assisted, score)
            WHERE kind IN ('game', 'daily') AND scoring = 'vegas'""",
        """CREATE INDEX records_for_awards
            ON records (id, deal, draw, passes, scoring, score, level, hints, undos, accuracy, key)
            WHERE kind IN ('game', 'daily') AND won AND NOT assisted""",
        """CREATE INDEX days_for_awards ON records (id, kind, daily, task, started)
            WHERE daily IS NOT NULL AND won AND NOT assisted""",
        "CREATE INDEX records_by_deal ON records (deal)",
        f"CREATE INDEX record_steps_by_turns ON record_steps ({TURNS}, key) WHERE {FEW_TURNS}",
    ),
]
