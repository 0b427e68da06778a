## Discord's command picker. Descriptions hold 100 characters at most.

command-dames = Play draughts
command-challenge = Challenge someone to a game of draughts
command-move = Play a move, such as 9-13
command-resign = Give up this channel's game
command-board = Show this channel's board again
command-leaderboard = Show this server's best players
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
