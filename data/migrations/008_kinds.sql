-- A game states its kind, links are of one kind, and a posted problem is owed to its channel.

CREATE TABLE new_games (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    kind         TEXT NOT NULL CHECK (kind IN ('single', 'solo', 'match', 'tournament')),
    scope        TEXT NOT NULL CHECK (scope IN ('server', 'across', 'outside')),
    guild_id     INTEGER NOT NULL,     -- whose record and ratings it belongs to; 0: the world's
    variant      TEXT NOT NULL,
    start_fen    TEXT,                 -- NULL: the usual start
    ballot       INTEGER,              -- the opening that was drawn for it
    white_id     INTEGER,              -- NULL, with an empty name: erased at the player's wish
    white_name   TEXT NOT NULL,
    black_id     INTEGER,
    black_name   TEXT NOT NULL,
    level        INTEGER,              -- in a solo game, that of the computer, whose id is 0
    rated        INTEGER NOT NULL,
    language     TEXT NOT NULL,
    started_at   REAL NOT NULL,
    series       INTEGER,              -- in a rematch, the first game's id
    sought       INTEGER NOT NULL,     -- it came from a seek
    time         TEXT NOT NULL,        -- the time control's name
    white_clock  REAL NOT NULL,        -- seconds in hand at the start of the turn
    black_clock  REAL NOT NULL,
    allowed      REAL NOT NULL,        -- the seconds that this turn may take
    since        REAL,                 -- when they began to run; NULL until a board shows the turn
    reminded     INTEGER NOT NULL,     -- this turn's reminder has fallen due
    wake_at      REAL NOT NULL,        -- neither its reminder nor its deadline comes sooner
    present      INTEGER NOT NULL,     -- in a tournament, who moves second has shown up
    paused       TEXT,                 -- game, or tournament
    position     TEXT,                 -- see data/games/positions.py
    revision     INTEGER NOT NULL,     -- counts what boards show: moves, takebacks and the end
    version      INTEGER NOT NULL,     -- counts every write
    taken_back   INTEGER NOT NULL,     -- this revision came from a takeback
    ended_at     REAL,                 -- NULL while the game is live
    winner       TEXT CHECK (winner IN ('white', 'black')),
    reason       TEXT,                 -- NULL in an ended game: it has no result
    called_off   TEXT,                 -- why it has none
    aborter_id   INTEGER,              -- who aborted it
    aborter_name TEXT,
    white_rating REAL,                 -- after a rated result
    white_change REAL,
    black_rating REAL,
    black_change REAL
);
INSERT INTO new_games
SELECT id,
    CASE WHEN level THEN 'solo' WHEN tournament_id THEN 'tournament'
         WHEN game_id THEN 'match' ELSE 'single' END,
    CASE WHEN guild_id THEN 'server'
         WHEN id IN (SELECT game_id FROM boards WHERE side IS NOT NULL) THEN 'across'
         ELSE 'outside' END,
    guild_id, variant, start_fen, ballot, white_id, white_name, black_id, black_name, level, rated,
    language, started_at, series, sought, time, white_clock, black_clock, allowed, since, reminded,
    wake_at, present, paused, position, revision, version, taken_back, ended_at, winner, reason,
    called_off, aborter_id, aborter_name, white_rating, white_change, black_rating, black_change
FROM games LEFT JOIN fixtures ON game_id = id;
-- The latest games may have been erased, and their ids must not be given out again.
DELETE FROM sqlite_sequence WHERE name = 'new_games';
UPDATE sqlite_sequence SET name = 'new_games' WHERE name = 'games';
DROP TABLE games;
ALTER TABLE new_games RENAME TO games;
CREATE INDEX games_by_guild ON games (guild_id);
CREATE INDEX games_by_white ON games (white_id);
CREATE INDEX games_by_black ON games (black_id);
CREATE INDEX games_by_aborter ON games (aborter_id) WHERE aborter_id IS NOT NULL;
CREATE INDEX games_by_wake ON games (wake_at) WHERE ended_at IS NULL;
CREATE INDEX games_by_series ON games (series, id) WHERE series IS NOT NULL;

-- Games that began before format 6 have no position. This function is in data/schema.py.
UPDATE games SET position = position_after(variant, start_fen, (
    SELECT json_group_array(json_array(ply, path, captured, promotes, clock))
    FROM moves WHERE game_id = games.id
)) WHERE ended_at IS NULL AND position IS NULL;

CREATE TABLE match_games (
    game_id  INTEGER PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    number   INTEGER NOT NULL,         -- from 1
    games    INTEGER NOT NULL,         -- in the whole match
    first_id INTEGER,                  -- the match's first game; NULL in that one
    next_due INTEGER NOT NULL          -- the match's next game is still to begin
);
INSERT INTO match_games
SELECT game_id, number, games, match_id, sequel FROM fixtures WHERE tournament_id IS NULL;
CREATE INDEX match_games_by_first ON match_games (first_id) WHERE first_id IS NOT NULL;
CREATE INDEX match_games_due ON match_games (game_id) WHERE next_due;

CREATE TABLE tournament_games (
    game_id       INTEGER PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    tournament_id INTEGER NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    pairing_id    INTEGER UNIQUE REFERENCES pairings (id) ON DELETE SET NULL,
    round         INTEGER NOT NULL
);
INSERT INTO tournament_games
SELECT game_id, tournament_id, pairing_id, number FROM fixtures WHERE tournament_id IS NOT NULL;
CREATE INDEX tournament_games_by_tournament ON tournament_games (tournament_id);
DROP TABLE fixtures;

-- Links to the touch board. Their signatures are not stored.
CREATE TABLE links (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id    INTEGER NOT NULL,
    expires    INTEGER NOT NULL,
    kind       TEXT NOT NULL,          -- game, board, puzzle, lesson or ending
    series     INTEGER REFERENCES games (id) ON DELETE CASCADE,  -- of a game's link
    -- The rest is for the other kinds: what it opens, for whom, and where it was asked for.
    subject    TEXT NOT NULL DEFAULT '',
    name       TEXT NOT NULL DEFAULT '',
    guild_id   INTEGER NOT NULL DEFAULT 0,
    channel_id INTEGER NOT NULL DEFAULT 0,
    guest      INTEGER NOT NULL DEFAULT 0,
    site_id    INTEGER NOT NULL DEFAULT 0,
    UNIQUE (series, user_id)
);
INSERT INTO links (id, user_id, expires, kind, series)
SELECT id, user_id, expires, 'game', series FROM passes;
CREATE INDEX links_by_user ON links (user_id);
CREATE INDEX links_by_expiry ON links (expires);
DROP TABLE passes;
DROP TABLE study_passes;

ALTER TABLE problem_sets ADD COLUMN posts INTEGER NOT NULL DEFAULT 0;  -- presses of Post that counted
ALTER TABLE problem_sets ADD COLUMN owed_to INTEGER;  -- a channel, until it is announced there
ALTER TABLE problem_sets ADD COLUMN language TEXT NOT NULL DEFAULT 'en';  -- of whoever posted it
CREATE INDEX problem_sets_owed ON problem_sets (id) WHERE owed_to IS NOT NULL;
