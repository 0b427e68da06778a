"""Writes a review into a game's tree: marks, comments, and the better lines as variations."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise

from bot.locales import Words
from engine import MoveError, Tree
from engine.search.verdicts import Review, share
from engine.tree import Node

MARKS = {"inaccuracy": 6, "mistake": 2, "blunder": 4}


def _branch(tree: Tree, node: Node, line: Sequence[str]) -> None:
    """Add a line as a variation.

    It never lengthens the game, nor goes on past a draw that nobody claimed.
    """
    last = tree.root.end
    with suppress(MoveError):
        for move in line:
            if node is last:
                return
            node = tree.play(node, move)


def annotate(words: Words, tree: Tree, review: Review) -> dict[int, float]:
    """Write a review of the main line into a tree, and return White's chances at its nodes."""
    nodes, moments = tree.root.end.line, review.moments()
    for ply, (before, node) in enumerate(pairwise(nodes)):
        verdict = review.verdicts[ply]
        if verdict.name:
            had = round(100 * share(before.position.turn, verdict.chances))
            left = max(had - verdict.points, 0)
            said = words(
                "annotation", name=verdict.name, had=had, left=left, better=verdict.better[0]
            )
            if " ".join(said.split()) not in node.comment:
                node.say(said)
            if not node.symbol:  # a file's author has the last word
                node.mark(MARKS[verdict.name])
        if verdict.name or ply in moments:  # a slip that the review shows can be tried here too
            _branch(tree, before, verdict.better)
            _branch(tree, node, verdict.allowed)
    if review.lacked_tables and (note := words("review-lacked-tables")) not in nodes[-1].comment:
        nodes[-1].say(note)
    return {node.id: verdict.chances for node, verdict in zip(nodes, review.verdicts, strict=True)}
