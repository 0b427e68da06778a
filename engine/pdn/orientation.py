"""Whose side of the board a game's algebraic squares are named from.

Ours is White's. PlayStrategy draws every 8x8 game as Russian draughts is drawn, with the first
mover at the bottom and a1 playable: turned round for English and pool, mirrored for Spanish.
"""

import re
from dataclasses import dataclass

from engine.board import Color
from engine.fen import read_fen, write_fen
from engine.pdn.raw import Kind, RawGame
from engine.variants import RUSSIAN, Variant

FILES, RANKS = "abcdefgh", "12345678"
MIRRORED = str.maketrans(FILES, FILES[::-1])
TURNED = MIRRORED | str.maketrans(RANKS, RANKS[::-1])
OTHER_SIDE = str.maketrans("WB", "BW")
NAME = re.compile("[a-h][1-8]")


@dataclass(frozen=True)
class Orientation:
    names: dict[int, int] | None = None  # from theirs to ours, letter by letter

    def move(self, text: str) -> str:
        return text.lower().translate(self.names) if self.names else text

    def fen(self, text: str) -> str:
        if not self.names:
            return text
        ours = write_fen(RUSSIAN, read_fen(RUSSIAN, text)).translate(self.names)
        return ours.translate(OTHER_SIDE) if self.names is TURNED else ours


def orientation_of(raw: RawGame, variant: Variant, first: Color) -> Orientation:
    """How a game's square names map to ours. `first` moves first in its usual start."""
    if variant.board.size != 8 or not (variant.board.mirrored or first is Color.BLACK):
        return Orientation()
    opening = next((text for text, kind in raw.moves if kind is not Kind.SETUP), raw.tag("FEN"))
    name = NAME.search(opening.lower()) if not opening[:1].isdigit() else None
    if not name:
        return Orientation()
    if variant.board.mirrored:
        return Orientation(None if name[0] in variant.board.by_name else MIRRORED)
    # From the usual start, Black's first move is far from the first rank.
    turned = raw.tag("P1", "P2") if raw.tag("FEN") else name[0][1] <= "4"
    return Orientation(TURNED if turned else None)
