previous = Previous
next = Next
results = { $wins } W, { $draws } D, { $losses } L
leaderboard-title = Leaderboard · { $variant }
leaderboard-empty = Nobody has finished a rated game yet. Be the first: `/dames challenge`.
leaderboard-own = { $player }, you are **no. { $rank }**: { $record }
leaderboard-provisional = ? marks a provisional rating: ranked below the others until { $games } rated games.
