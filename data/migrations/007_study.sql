-- Analysis boards, problems, drills, and puzzles that learn.

CREATE TABLE studies (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL,
    node    INTEGER NOT NULL,  -- the one last looked at
    bottom  TEXT NOT NULL,
    edits   INTEGER NOT NULL,
    seen_at REAL NOT NULL,
    game_id INTEGER REFERENCES games (id) ON DELETE SET NULL,  -- names are read there, not copied
    tags    TEXT NOT NULL,     -- JSON, of an uploaded game
    graph   TEXT NOT NULL,     -- JSON: each reviewed node's id, with White's chances
    tree    TEXT NOT NULL      -- JSON: see data/trees.py. Last, so that a scan need not read it
);
CREATE INDEX studies_by_user ON studies (user_id);
CREATE INDEX studies_by_game ON studies (game_id) WHERE game_id IS NOT NULL;

-- One problem, or a file of them.
CREATE TABLE problem_sets (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    author   TEXT NOT NULL,
    title    TEXT NOT NULL,
    size     INTEGER NOT NULL,
    posted   INTEGER NOT NULL,
    made_at  REAL NOT NULL
);
CREATE INDEX problem_sets_by_user ON problem_sets (user_id, guild_id);

-- Puzzles that are not shipped: a set's problems, and the shots that a player missed.
-- An attempt at one has minus its id as puzzle_id.
CREATE TABLE own_puzzles (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,  -- the author, or whoever missed it
    variant  TEXT NOT NULL,
    fen      TEXT NOT NULL,
    line     TEXT NOT NULL,
    set_id   INTEGER REFERENCES problem_sets (id) ON DELETE CASCADE,  -- NULL for a missed shot
    number   INTEGER NOT NULL,  -- in its set, from 1
    goal     TEXT NOT NULL,     -- shot, win, draw or best
    title    TEXT NOT NULL,
    tree     TEXT,              -- its author's variations and comments
    game_id  INTEGER            -- where a shot was last missed
);
CREATE INDEX own_puzzles_by_set ON own_puzzles (set_id, number);
CREATE INDEX own_puzzles_by_user ON own_puzzles (user_id);
CREATE UNIQUE INDEX missed_once ON own_puzzles (user_id, guild_id, variant, fen) WHERE set_id IS NULL;

CREATE INDEX attempts_at_own ON attempts (puzzle_id) WHERE puzzle_id < 0;
CREATE TRIGGER own_puzzle_gone AFTER DELETE ON own_puzzles BEGIN
    DELETE FROM attempts WHERE puzzle_id < 0 AND puzzle_id = -old.id;
END;

ALTER TABLE attempts ADD COLUMN name TEXT NOT NULL DEFAULT '';  -- for a problem's author to see
ALTER TABLE attempts ADD COLUMN due_at REAL;  -- when a missed one comes back
ALTER TABLE attempts ADD COLUMN returned INTEGER NOT NULL DEFAULT 0;
UPDATE attempts SET due_at = 0 WHERE NOT clean;

-- What shipped puzzles have learned from their solvers.
CREATE TABLE puzzle_ratings (
    variant    TEXT NOT NULL,
    puzzle_id  INTEGER NOT NULL,
    value      REAL NOT NULL,
    deviation  REAL NOT NULL,
    volatility REAL NOT NULL,
    PRIMARY KEY (variant, puzzle_id)
) WITHOUT ROWID;

CREATE TABLE drills (
    user_id INTEGER NOT NULL,
    ending  TEXT NOT NULL,
    moves   TEXT NOT NULL,
    slips   INTEGER NOT NULL,  -- with hints, since it was last begun
    passed  INTEGER NOT NULL,  -- ever
    PRIMARY KEY (user_id, ending)
) WITHOUT ROWID;

-- Links to an analysis board, a puzzle or a drill. Their signatures are not stored.
CREATE TABLE study_passes (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id    INTEGER NOT NULL,
    name       TEXT NOT NULL,
    guild_id   INTEGER NOT NULL,  -- these four are where it was asked for
    channel_id INTEGER NOT NULL,
    guest      INTEGER NOT NULL,
    site_id    INTEGER NOT NULL,
    kind       TEXT NOT NULL,     -- board, puzzle or ending
    subject    TEXT NOT NULL,     -- the id of a study or an attempt, or an ending's name
    expires    INTEGER NOT NULL
);
CREATE INDEX study_passes_by_user ON study_passes (user_id);
