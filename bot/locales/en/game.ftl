## Challenges

accept = Accept
decline = Decline
cancel = Cancel
rated = rated
casual = casual
challenge-to = ⚔️ { $opponent }, **{ $player }** challenges you to a game of draughts!
challenge-open = ⚔️ **{ $player }** wants a game of draughts. Anyone may accept!
challenge-side = **{ $player }** plays { $side ->
        [white] White ⚪
       *[black] Black ⚫
    }.
challenge-lapses = The challenge lapses { $when }.
challenge-accepted = **{ $opponent }** accepted the challenge from **{ $player }**.
challenge-declined = **{ $opponent }** declined the challenge from **{ $player }**.
challenge-cancelled = **{ $player }** withdrew the challenge.
challenge-lapsed = The challenge from **{ $player }** has lapsed.

## The board

to-move = { $side ->
        [white] White
       *[black] Black
    } to move
your-move = { $player }, your move.
played = { $player } played `{ $move }`
move-takes = takes { $count ->
        [one] the piece on { $squares }
       *[other] { $count } pieces, on { $squares }
    }
move-crowns = becomes a king
must-capture = **You must capture.**
how-to-move = Try `/move { $example }`.
none = none
alt-board = Draughts board, { $size } by { $size }.
alt-side = { $side ->
        [white] White
       *[black] Black
    } men: { $men }; kings: { $kings }.

## Endings

game-aborted = The game was aborted, with no result.
ending-no-pieces = 🏆 { $winner } wins: { $loser } has no pieces left.
ending-blocked = 🏆 { $winner } wins: { $loser } cannot move.
ending-resignation = 🏆 { $winner } wins: { $loser } resigned.
ending-timeout = 🏆 { $winner } wins: { $loser } ran out of time.
ending-agreement = 🤝 **Draw** by agreement.
ending-repetition = 🤝 **Draw**: the same position kept coming back.
ending-no-progress = 🤝 **Draw**: only kings moved for too long, and nothing was captured.
ending-lone-king = 🤝 **Draw**: the lone king held out.
ending-same-material = 🤝 **Draw**: the ending went on too long with no capture and no new king.
