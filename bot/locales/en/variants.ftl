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
-both-ways = Men capture forward and backward.
-fmjd-64-draws = **Draws.** The same position three times; 15 moves each of kings alone with no capture; a lone king that holds out for 15 moves against three kings or more, or for 5 against two pieces or fewer (or against three, if it stays on the long diagonal); with a king each, 30 moves with no capture or crowning among 4 or 5 pieces, or 60 among 6 or 7.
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

variant-brazilian = Brazilian draughts (8×8)
summary-brazilian = The international rules on a small board: backward captures, flying kings, the longest capture.
rules-brazilian =
    {""}**In this variant.** { -both-ways } { -flying-king } You must take as many pieces as you can.
    { -win }
    { -fmjd-64-draws }

variant-russian = Russian draughts (8×8)
summary-russian = Backward captures, flying kings, any capture may be chosen, and a man crowned in a capture goes on as a king.
rules-russian =
    {""}**In this variant.** { -both-ways } { -flying-king } Between several captures you choose freely. A man that touches the far row in a capture is crowned at once, and goes on capturing as a king.
    { -win }
    { -fmjd-64-draws }

variant-italian = Italian draughts (8×8)
summary-italian = Men capture forward only and never take a king, kings move one square, and the best capture is compulsory.
rules-italian =
    {""}**In this variant.** Men capture forward only, and never take a king. A king moves and captures one square at a time, forward or back. You must take the most pieces; if that is a tie, with a king; then the most kings; then the kings soonest.
    { -win }
    {""}**Draws.** The same position four times (some sources say three), or 40 moves each with no capture and no man moved.

variant-spanish = Spanish draughts (8×8)
summary-spanish = Men capture forward only, kings fly, and the longest capture is compulsory.
rules-spanish =
    {""}**In this variant.** Men capture forward only. { -flying-king } You must take the most pieces; if that is a tie, the most kings.
    { -win }
    {""}**Draws**, after the Portuguese rules. The same position three times; 20 moves each with no capture and no man moved; a lone king that holds out for 12 moves against three kings that hold the long diagonal.

variant-pool = Pool checkers (8×8)
summary-pool = Men also capture backward, kings fly, and any capture may be chosen.
rules-pool =
    {""}**In this variant.** { -both-ways } { -flying-king } Between several captures you choose freely. A man that only passes the far row in a capture stays a man.
    { -win }
    {""}**Draws.** The same position three times, or a lone king that holds out for 13 moves against three kings.

variant-canadian = Canadian draughts (12×12)
summary-canadian = The international rules on a larger board: backward captures, flying kings, the longest capture.
rules-canadian =
    {""}**In this variant.** { -both-ways } { -flying-king } You must take as many pieces as you can.
    { -win }
    { -fmjd-draws } These are borrowed from the international game.

variant-frisian = Frisian draughts (10×10)
summary-frisian = Captures also go along rows and columns, kings fly, and the most valuable capture is compulsory.
rules-frisian =
    {""}**In this variant.** Every piece captures in eight directions: on the diagonals, and along rows and columns from dark square to dark square. { -flying-king } You must make the most valuable capture, a king being worth a little less than two men; if that is a tie, with a king. While you have a man, one king may not move four times in a row without capturing.
    { -win }
    {""}**Draws.** Two kings against one after 7 moves; one against one after 2; and, as a house rule, the same position three times.

variant-antidraughts = Antidraughts (10×10)
summary-antidraughts = The international rules upside down: lose all your pieces, or be blocked, to win.
rules-antidraughts =
    {""}**In this variant.** { -both-ways } { -flying-king } You must take as many pieces as you can.
    {""}**Winning.** You win when **you** have no piece left, or no move.
    {""}**Draws.** The same position three times.
