"""A game tree as JSON. Unlike PDN, it keeps the ids that buttons hold, and needs no move search."""

import json

from engine import Color, Game, Move, Tree
from engine.position import Position
from engine.variants import variant_named


def _position(white: int, black: int, kings: int, turn: str) -> Position:
    return Position(white, black, kings, Color(turn))


def pack(tree: Tree) -> str:
    nodes = [
        (
            node.id,
            node.parent.id,
            (node.move.path, node.move.captured, node.move.promotes),
            node.position if tree.was_set_up(node) else None,
            (node.marks, node.before, node.comment),
        )
        for node, _ in tree.walk()
        if node.parent and node.move
    ]
    whole = (tree.variant.name, tree.root.position, tree.root.comment, tree.next_id, nodes)
    return json.dumps(whole, separators=(",", ":"))


def unpack(text: str) -> Tree:
    variant, start, comment, next_id, nodes = json.loads(text)
    tree = Tree(Game(variant_named(variant), (_position(*start),), ()))
    tree.root.comment = comment
    for node_id, parent, (path, captured, promotes), set_up, (marks, before, comment) in nodes:
        tree.next_id = node_id
        move = Move(tuple(path), tuple(captured), promotes)
        node = tree.add(tree.nodes[parent], move, set_up and _position(*set_up))
        node.marks, node.before, node.comment = tuple(marks), before, comment
    tree.next_id = next_id
    return tree
