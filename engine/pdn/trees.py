"""Builds a game's tree from its main line and its notes. What cannot be played is a comment."""

from contextlib import suppress
from itertools import groupby, pairwise
from typing import NamedTuple

from engine import work
from engine.game import Game
from engine.pdn.errors import PdnError, PdnFault
from engine.pdn.notes import (
    COMMENT,
    CUT,
    MARK,
    MOVE,
    NUMBER,
    PROSE,
    SETUP,
    VARIATION,
    Note,
    as_text,
)
from engine.pdn.raw import Kind, RawGame, Written
from engine.pdn.replay import MAX_GAME_WORK, TOO_MUCH, MoveReader, Overwork, Record, play_out
from engine.spelling import LOOKALIKES
from engine.tree import MAX_MOVES, Node, Tree

KINDS = {MOVE: Kind.MOVE, SETUP: Kind.SETUP}


class TreeRecord(NamedTuple):
    tags: dict[str, str]
    tree: Tree | None  # its main line is the game that `read_pdn` gives
    error: PdnError | None = None


class _TooLarge(Exception):
    pass


def _comment(notes: list[Note]) -> str:
    return " ".join(as_text(notes).replace("}", ")").split())


def _say_if_worded(node: Node, notes: list[Note]) -> None:
    """Add notes to a node's comment, unless they are only punctuation."""
    if any(map(str.isalnum, said := _comment(notes))):
        node.say(said.lstrip(", "))


def _alternatives(notes: list[Note]) -> list[list[Note]]:
    """Split the variations in one pair of brackets: each goes back to the first's move number."""
    numbers = [(at, "".join(note[1].split())) for at, note in enumerate(notes) if note[0] == NUMBER]
    cuts = [0, *(at for at, number in numbers[1:] if number == numbers[0][1]), len(notes)]
    return [notes[start:stop] for start, stop in pairwise(cuts)]


class _TreeBuilder:
    def __init__(self, raw: RawGame, game: Game) -> None:
        self.tree = Tree(game)
        self._raw = raw

    def _play(self, start: Game, moves: list[Written]) -> tuple[Game, list[int]]:
        """The game as far as the moves are legal, and its plies after each count of them."""
        reader = MoveReader(self._raw, start.variant, moves)
        _, game, error = play_out(self._raw, reader, start)
        if error and error.text == TOO_MUCH:
            raise _TooLarge
        assert game
        return game, [plies for plies in reader.plies if plies <= len(game.moves)]

    def main_line(self) -> None:
        nodes, moves = self.tree.root.end.line, self._raw.moves
        _, plies = self._play(self.tree.game(self.tree.root), moves)
        for written, note in self._raw.notes:
            if note[0] == CUT:
                raise _TooLarge
            # The last may have been a score, which only looked like a move.
            if (written := min(written, len(moves))) >= len(plies):
                return
            reply = note[0] == VARIATION and self._is_reply(moves, plies, written, note)
            if reply:
                self._annotate(nodes[plies[written + 1]], [n for n in note[1] if n[0] != MOVE])
            else:
                self._annotate(nodes[plies[written]], [note])

    @staticmethod
    def _is_reply(moves: list[Written], plies: list[int], written: int, note: Note) -> bool:
        """Whether a bracketed note is a move of the main line, as French texts write replies."""
        if written + 1 >= len(plies) or plies[written + 1] == plies[written]:
            return False
        text, kind = moves[written]
        own = as_text(note[1]).translate(LOOKALIKES).strip().startswith(text)
        return own and kind in (Kind.BRACKETED, Kind.REMARKED)

    def _annotate(self, node: Node, notes: list[Note]) -> None:
        for kind, group in groupby(notes, lambda note: note[0]):
            run = list(group)
            if kind == COMMENT:
                node.say(" ".join(_comment([note]) for note in run))
            elif kind == PROSE:
                _say_if_worded(node, run)
            elif kind == MARK and node.move:
                node.marks += tuple(value for _, value, _ in run)
            elif kind == VARIATION:
                for part in (part for _, whole, _ in run for part in _alternatives(whole)):
                    self._variation(node, part)

    def _variation(self, node: Node, notes: list[Note]) -> None:
        """Add a variation in place of the node's move, or after it, as some authors mean it."""
        if [kind for kind, _, _ in notes] == [MARK]:  # (!) or (?)
            return self._annotate(node, notes)
        moves = [Written(value, KINDS[kind]) for kind, value, _ in notes if kind in KINDS]
        moves = [move._replace(text=move.text.translate(LOOKALIKES)) for move in moves]
        for start in filter(None, (node.parent, node if node.children else None)):
            game, plies = self._play(before := self.tree.game(start), moves)
            if len(game.moves) > len(before.moves) and game.at(len(before.moves)) == before:
                return self._plant(start, game, [ply - plies[0] for ply in plies], notes)
        return _say_if_worded(node, [(VARIATION, notes, "")])

    def _plant(self, start: Node, game: Game, plies: list[int], notes: list[Note]) -> None:
        nodes = self.tree.graft(start, game)
        if len(self.tree.nodes) - 1 > MAX_MOVES:
            raise _TooLarge
        cuts = [at for at, note in enumerate(notes) if note[0] in KINDS] + [len(notes)]
        opening = [note for note in notes[: cuts[0]] if note[0] in (COMMENT, PROSE, VARIATION)]
        nodes[1].before = _comment(opening)
        for written, ply in enumerate(plies[1:]):
            self._annotate(nodes[ply], notes[cuts[written] + 1 : cuts[written + 1]])
        nodes[-1].say(_comment(notes[cuts[len(plies) - 1] :]))


def tree_of(raw: RawGame | None, record: Record) -> TreeRecord:
    """A game's tree. Past a tree's limits, its main line alone, with an error that says so."""
    tags, game, error = record
    if not (game and raw and raw.notes):
        return TreeRecord(tags, Tree(game) if game else None, error)
    builder = _TreeBuilder(raw, game)
    with suppress(_TooLarge, Overwork), work.allowing(2 * MAX_GAME_WORK, Overwork):
        builder.main_line()
        if not builder.tree.too_large:
            return TreeRecord(tags, builder.tree, error)
    too_large = PdnError(PdnFault.TREE_TOO_LARGE, number=raw.number)
    return TreeRecord(tags, Tree(game), error or too_large)
