rules-start =
    Two players, { $men } men each, on the dark squares of a board of { $size }×{ $size }. { $side ->
        [white] White
       *[black] Black
    } starts.
    {""}**Moving.** A man goes one square diagonally forward. If it ends a move on the far row, it becomes a king.
    {""}**Capturing.** Jump over an enemy piece next to yours, onto the empty square behind it. If you can capture you must, and if the same piece can then jump again, it goes on.
rules-notation = **Playing here.** Every square is labelled on the picture. Type where the piece is and where it goes: `/move { $example }`.

-win = **Winning.** You win when your opponent has no piece left, or no move.
-flying-king = A king flies: it goes any distance along a diagonal, and captures from afar.
-fmjd-draws = **Draws.** The same position three times; 25 moves each of kings alone with no capture; a lone king that holds out for 16 moves against three pieces with a king among them, or for 5 moves against fewer.

variant-english = English draughts (8×8)
summary-english = Men capture forward only, kings move one square, and any capture may be chosen.
rules-english =
    {""}**In this variant.** Men capture forward only. A king moves and captures one square at a time, forward or back. Becoming a king ends the move. Between several captures you choose freely.
    { -win }
    {""}**Draws.** The same position three times, or 40 moves each with no capture and no man moved.

variant-international = International draughts (10×10)
summary-international = Men also capture backward, kings fly, and the longest capture is compulsory.
rules-international =
    {""}**In this variant.** Men capture forward and backward. { -flying-king } You must take as many pieces as you can. Captured pieces leave the board when the move ends, and none is jumped twice.
    { -win }
    { -fmjd-draws }
