"""Writes a game as PDN 3.0."""

import re
import textwrap
from collections.abc import Iterator, Mapping

from engine import movegen
from engine.fen import write_fen
from engine.game import Game
from engine.position import Ending
from engine.tree import SYMBOLS, Node, Tree
from engine.variants import Variant

DERIVED = {"gametype", "fen", "setup"}  # these follow from the game, whatever the caller gives
LINE_LENGTH = 79
CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")
TIE = "\0"  # a space at which no line is broken


def result_of(game: Game) -> str:
    """A game's PDN result. The first score is the variant's first mover's: Black's, in English."""
    points = game.variant.win_points
    if not game.outcome or game.outcome.reason is Ending.TOO_COMPLEX:
        return "*"
    if game.outcome.winner is None:
        return "1-1" if points == 2 else "1/2-1/2"
    return f"{points}-0" if game.outcome.winner is game.variant.first else f"0-{points}"


def _tag(name: str, value: str) -> str:
    if not re.fullmatch(r"\w+", name):
        raise ValueError(f"{name!r} cannot be a PDN tag's name")
    text = CONTROL.sub(" ", value)
    return '[{} "{}"]'.format(name, re.sub(r'["\\]', r"\\\g<0>", text))


def _comment(text: str) -> list[str]:
    """A comment in braces, if it has any text.

    A square bracket is tied to the word before: at a line's start, it would pass for a tag.
    """
    plain = " ".join(CONTROL.sub(" ", text).replace("}", ")").split()).replace(" [", f"{TIE}[")
    return [f"{{{plain}}}"] if plain else []


def _written(variant: Variant, parent: Node, node: Node) -> str:
    """A move as PDN writes it: by its ends, unless another move has the same."""
    assert node.move
    path = node.move.path
    ends = [(m.path[0], m.path[-1]) for m in movegen.legal_moves(variant, parent.position)]
    return variant.write(node.move, short=ends.count((path[0], path[-1])) == 1)


def _move(tree: Tree, parent: Node, node: Node, *, resuming: bool) -> Iterator[str]:
    first = parent.position.turn is tree.variant.first
    number = f"{parent.number}{'.' if first else '...'}{TIE}" if first or resuming else ""
    symbol = SYMBOLS.get(node.marks[0], "") if node.marks else ""
    yield from _comment(node.before)
    yield number + _written(tree.variant, parent, node) + symbol
    yield from (f"${mark}" for mark in node.marks[bool(symbol) :])
    yield from _comment(node.comment)
    if tree.was_set_up(node):
        yield f'/FEN{TIE}"{write_fen(tree.variant, node.position)}"/'


def _line(tree: Tree, parent: Node, *, resuming: bool) -> Iterator[str]:
    """What follows a node. A second player's move has its number after any interruption."""
    while parent.children:
        node, *others = parent.children
        yield from _move(tree, parent, node, resuming=resuming)
        for other in others:
            words = [*_move(tree, parent, other, resuming=True)]
            words += _line(tree, other, resuming=bool(other.comment))
            yield f"({' '.join(words)})"
        parent, resuming = node, bool(others or node.comment)


def write_tree(tree: Tree, tags: Mapping[str, str] | None = None) -> str:
    variant, root = tree.variant, tree.root
    given = {name: value for name, value in (tags or {}).items() if name.lower() not in DERIVED}
    result = given["Result"] if "Result" in given else result_of(tree.game())
    header = given | {"Result": result, "GameType": variant.game_type}
    if root.position != variant.start:
        header["FEN"] = write_fen(variant, root.position)
    words = " ".join([*_comment(root.comment), *_line(tree, root, resuming=True), "*"])
    text = textwrap.fill(words, LINE_LENGTH, break_long_words=False, break_on_hyphens=False)
    return "\n".join([*(_tag(*pair) for pair in header.items()), "", text.replace(TIE, " "), ""])


def write_pdn(game: Game, tags: Mapping[str, str] | None = None) -> str:
    given = dict(tags or {})
    given.setdefault("Result", result_of(game))
    return write_tree(Tree(game), given)
