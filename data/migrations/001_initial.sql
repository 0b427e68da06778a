-- Ids are Discord's. Times are in seconds: Unix time, except that a deadline or a wake_at is in
-- play time (meta.play_time), which stands still while the bot is down.

CREATE TABLE meta (
    key   TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;

-- AUTOINCREMENT, here and for games: an old button must never find a new row under its id.
CREATE TABLE challenges (
    id              INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id        INTEGER NOT NULL,
    channel_id      INTEGER NOT NULL,
    challenger_id   INTEGER NOT NULL,
    challenger_name TEXT NOT NULL,
    opponent_id     INTEGER,           -- NULL: anyone may accept
    color           TEXT NOT NULL CHECK (color IN ('white', 'black')),  -- the challenger's
    variant         TEXT NOT NULL,
    start_fen       TEXT,
    rated           INTEGER NOT NULL,
    capped          INTEGER NOT NULL,  -- casual because the pair has had its rated games today
    time            TEXT NOT NULL,
    thread          INTEGER NOT NULL,
    language        TEXT NOT NULL,
    deadline        REAL NOT NULL,
    message_id      INTEGER            -- NULL until it is posted
);
CREATE INDEX challenges_by_deadline ON challenges (deadline);

CREATE TABLE games (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id     INTEGER NOT NULL,
    channel_id   INTEGER NOT NULL,
    variant      TEXT NOT NULL,
    start_fen    TEXT,                 -- NULL: the usual start
    white_id     INTEGER,              -- NULL, with an empty name: erased at the player's wish
    white_name   TEXT NOT NULL,
    black_id     INTEGER,
    black_name   TEXT NOT NULL,
    level        INTEGER,              -- the computer's, whose id is 0; NULL between people
    rated        INTEGER NOT NULL,
    language     TEXT NOT NULL,
    started_at   REAL NOT NULL,
    time         TEXT NOT NULL,        -- the time control's name
    white_clock  REAL NOT NULL,        -- seconds in hand at the start of the turn
    black_clock  REAL NOT NULL,
    deadline     REAL NOT NULL,
    wake_at      REAL NOT NULL,        -- the reminder if it is still to come, else the deadline
    revision     INTEGER NOT NULL,     -- counts moves and takebacks; buttons carry it
    announced    INTEGER NOT NULL,     -- 0: it ended unprompted, and the channel has not been told
    lapsed       INTEGER NOT NULL,     -- it ended because its deadline passed
    message_id   INTEGER,              -- the newest board
    ended_at     REAL,                 -- NULL while the game is live
    winner       TEXT CHECK (winner IN ('white', 'black')),
    reason       TEXT,                 -- NULL in an ended game: aborted, with no result
    white_rating REAL,                 -- after a rated result
    white_change REAL,
    black_rating REAL,
    black_change REAL
);
CREATE UNIQUE INDEX one_live_game_a_channel ON games (channel_id) WHERE ended_at IS NULL;
CREATE INDEX games_by_channel ON games (channel_id);
CREATE INDEX games_by_guild ON games (guild_id);
CREATE INDEX games_by_white ON games (white_id);
CREATE INDEX games_by_black ON games (black_id);
CREATE INDEX games_by_wake ON games (wake_at) WHERE ended_at IS NULL;
CREATE INDEX games_unannounced ON games (channel_id) WHERE NOT announced;

-- A move is stored whole, so that a game opens the same whatever becomes of the rules.
CREATE TABLE moves (
    game_id  INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    ply      INTEGER NOT NULL,         -- from 1
    path     TEXT NOT NULL,            -- square numbers, separated by spaces
    captured TEXT NOT NULL,
    promotes INTEGER NOT NULL,
    clock    REAL NOT NULL,            -- the mover's, before the move: a takeback restores it
    PRIMARY KEY (game_id, ply)
) WITHOUT ROWID;

CREATE TABLE ratings (
    guild_id    INTEGER NOT NULL,
    variant     TEXT NOT NULL,         -- or puzzle-<variant>
    user_id     INTEGER NOT NULL,
    name        TEXT NOT NULL,
    value       REAL NOT NULL,
    deviation   REAL NOT NULL,
    volatility  REAL NOT NULL,
    wins        INTEGER NOT NULL,
    draws       INTEGER NOT NULL,
    losses      INTEGER NOT NULL,
    established INTEGER NOT NULL,      -- 0 while the rating is provisional
    played_at   REAL NOT NULL,
    PRIMARY KEY (user_id, guild_id, variant)
) WITHOUT ROWID;
CREATE INDEX leaderboard ON ratings (guild_id, variant, established, value, user_id);

CREATE TABLE offers (
    game_id  INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    color    TEXT NOT NULL,
    kind     TEXT NOT NULL,            -- draw or takeback
    revision INTEGER NOT NULL,         -- it stands while the game's revision is this one
    declined INTEGER NOT NULL,
    PRIMARY KEY (game_id, color, kind)
) WITHOUT ROWID;

CREATE TABLE preferences (
    guild_id       INTEGER PRIMARY KEY,
    language       TEXT,
    variant        TEXT NOT NULL,
    time           TEXT NOT NULL,
    tidy           INTEGER NOT NULL,
    daily_channel  INTEGER,            -- where the puzzle of the day is posted
    daily_language TEXT NOT NULL
);

CREATE TABLE uploads (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id  INTEGER NOT NULL,
    deadline REAL NOT NULL,
    content  BLOB NOT NULL
);

CREATE TABLE reviews (
    key      TEXT PRIMARY KEY,
    verdicts TEXT NOT NULL             -- JSON: the fields of a Verdict, for each position
);

CREATE TABLE attempts (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id  INTEGER NOT NULL,
    user_id   INTEGER NOT NULL,
    variant   TEXT NOT NULL,
    puzzle_id INTEGER NOT NULL,        -- the CRC-32 of its FEN
    ply       INTEGER NOT NULL,
    state     TEXT NOT NULL,           -- open, solved, or shown
    clean     INTEGER,                 -- solved at the first try; NULL until that is settled
    change    REAL,                    -- of the rating
    UNIQUE (user_id, guild_id, variant, puzzle_id)
);
CREATE INDEX attempts_by_puzzle ON attempts (guild_id, puzzle_id);

CREATE TABLE dailies (
    id         INTEGER PRIMARY KEY,
    guild_id   INTEGER NOT NULL,
    day        INTEGER NOT NULL,       -- since 1970, in UTC
    variant    TEXT NOT NULL,
    puzzle_id  INTEGER NOT NULL,
    announced  INTEGER NOT NULL,       -- sent to the server's daily channel
    language   TEXT NOT NULL,          -- these three are of its newest message
    channel_id INTEGER,
    message_id INTEGER,
    UNIQUE (guild_id, day)
);
