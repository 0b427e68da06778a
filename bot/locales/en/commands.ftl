## Discord's command picker. Descriptions hold 100 characters at most.

command-dames = Play draughts
command-challenge = Challenge someone to a game of draughts
command-move = Play a move, such as 9-13
command-resign = Give up this channel's game
command-board = Show this channel's board again
command-leaderboard = Show this server's best players
command-solo = Play against the computer
command-hint = See a good move, in a game against the computer
command-draw = Offer a draw
command-takeback = Ask to take back your last move
command-abort = Call off a game that has barely begun, with no result
command-profile = Show a player's ratings and results
command-games = List a player's games
command-export = Download a game as a PDN file
command-replay = Step through a game, or post it as an animation
command-forget = Erase everything that Dames knows about you
command-settings = Set this server's language and defaults (for its managers)
command-rules = Learn the rules
command-help = See what Dames can do

option-opponent = opponent
about-opponent = Who to play. Leave it out, and anyone may accept
option-variant = variant
about-variant = Which kind of draughts
option-color = color
about-color = Your side
option-rated = rated
about-rated = Whether the game counts for the leaderboard (it does by default)
option-move = move
about-move = From which square to which, such as 9-13 or 9x18

option-time = time
about-time = How long each player has
option-thread = thread
about-thread = Play in a thread of its own
option-position = position
about-position = Start a casual game from a FEN, such as W:W21,22,K30:B1-8
option-player = player
about-player = Who (you, by default)
option-language = language
about-language = The language of public messages
option-tidy = tidy
about-tidy = Delete each previous board, so that the channel holds one
option-game = game
about-game = Which of this server's games (this channel's last, by default)
option-file = file
about-file = A PDN file
option-level = level
about-level = How strong the computer is (2 by default)

level-1 = 1 Beginner
level-2 = 2 Apprentice
level-3 = 3 Amateur
level-4 = 4 Club player
level-5 = 5 Expert
level-6 = 6 Master
time-1d = 1 day a move
time-3d = 3 days a move
time-10m = 10 minutes a move
time-fischer-5-5 = 5+5 (5 min, plus 5 s a move)
time-fischer-10-10 = 10+10 (10 min, plus 10 s a move)
time-fischer-30-20 = 30+20 (30 min, plus 20 s a move)
language-en = English
language-fr = Français
language-auto = That of whoever opens the game
color-white = White
color-black = Black
color-random = Random

help =
    ### Dames: draughts in this chat
    `/dames challenge` starts a game with someone, or with whoever accepts.
    `/move 9-13` moves the piece on square 9 to square 13.
    `/resign` gives up.
    `/dames board` shows the board again.
    `/dames leaderboard` ranks this server's players.
    `/dames rules` teaches the game.
