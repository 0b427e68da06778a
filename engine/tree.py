"""A game with its variations, comments and marks. Unlike a Game, it is changed in place."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from engine import movegen
from engine.game import Game
from engine.position import Move, Position

MAX_MOVES, MAX_DEPTH, MAX_TEXT = 2000, 100, 100_000  # in all its lines; nested; characters
SYMBOLS = {1: "!", 2: "?", 3: "!!", 4: "??", 5: "!?", 6: "?!"}  # of PDN's numbered marks
SIGNS = {
    10: "=",
    13: "∞",
    14: "+=",
    15: "=+",
    16: "±",
    17: "∓",
    18: "+-",
    19: "-+",
}  # of a position


@dataclass(eq=False, repr=False)
class Node:
    id: int  # never given to another node of its tree
    position: Position
    move: Move | None = None  # that led here; None at the root
    parent: "Node | None" = None
    children: list["Node"] = field(default_factory=list)  # the first goes on with the line
    marks: tuple[int, ...] = ()
    comment: str = ""
    before: str = ""  # a comment that opens its variation
    number: int = 1  # on a score sheet, of the move that comes next

    @property
    def line(self) -> list["Node"]:
        """The nodes from the root to this one."""
        nodes = [self]
        while parent := nodes[-1].parent:
            nodes.append(parent)
        return nodes[::-1]

    @property
    def end(self) -> "Node":
        """The last node of its line."""
        node = self
        while node.children:
            node = node.children[0]
        return node

    @property
    def branches_off(self) -> bool:
        return self.parent is not None and self.parent.children[0] is not self

    @property
    def symbol(self) -> str:
        return next((SYMBOLS[mark] for mark in self.marks if mark in SYMBOLS), "")

    @property
    def sign(self) -> str:
        return next((f" {SIGNS[mark]}" for mark in self.marks if mark in SIGNS), "")

    def say(self, text: str) -> None:
        self.comment = " ".join(f"{self.comment} {text}".split())

    def settle(self) -> None:
        """Move the words that open its first child to its own comment.

        They opened a variation, which has now become the line itself.
        """
        if self.children:
            self.say(self.children[0].before)
            self.children[0].before = ""

    def mark(self, number: int | None) -> None:
        """Set the move's `!` or `?` mark, in place of any earlier one. None removes it."""
        others = tuple(mark for mark in self.marks if mark not in SYMBOLS)
        self.marks = (number, *others) if number else others


class Tree:
    def __init__(self, game: Game) -> None:
        """Start a tree with that game as its main line."""
        self.variant = game.variant
        self.root = Node(0, game.positions[0])
        self.nodes = {0: self.root}
        self.next_id = 1
        self.graft(self.root, game)

    def add(self, parent: Node, move: Move, position: Position | None = None) -> Node:
        """Add a last child, by a move known to be legal. A file may give another position."""
        position = position or self._after(parent, move)
        number = parent.number + (position.turn is self.variant.first)
        node = Node(self.next_id, position, move, parent, number=number)
        parent.children.append(node)
        self.nodes[node.id] = node
        self.next_id += 1
        return node

    def graft(self, node: Node, game: Game) -> list[Node]:
        """Add the moves by which a game goes past a node, as a new line. The node comes first."""
        nodes, ply = [node], len(node.line) - 1
        for move, position in zip(game.moves[ply:], game.positions[ply + 1 :], strict=True):
            nodes.append(self.add(nodes[-1], move, position))
        return nodes

    def play(self, node: Node, move: str | Move) -> Node:
        """The child that a move leads to, which is added if it is new. Raises a MoveError."""
        played = self.game(node).play(move).moves[-1]
        known = (child for child in node.children if child.move == played)
        return next(known, None) or self.add(node, played)

    def game(self, node: Node | None = None) -> Game:
        """The game up to a node, or to the end of the main line."""
        line = (node or self.root.end).line
        moves = tuple(each.move for each in line if each.move)
        return Game(self.variant, tuple(each.position for each in line), moves)

    def promote(self, node: Node) -> None:
        """Make its line the main one."""
        for each in node.line:
            if each.parent:
                each.parent.children.remove(each)
                each.parent.children.insert(0, each)
                each.parent.settle()

    def delete(self, node: Node) -> None:
        """Remove a node and all that follows it. The root only loses what follows."""
        for gone, _ in list(self.walk(node)):
            if gone.parent:
                gone.parent.children.remove(gone)
                del self.nodes[gone.id]
        if node.parent:
            node.parent.settle()

    def walk(self, start: Node | None = None) -> Iterator[tuple[Node, int]]:
        """Each node before its children, with the depth of its variation."""
        waiting = [(start or self.root, 0)]
        while waiting:
            node, depth = waiting.pop()
            yield node, depth
            waiting += [(child, depth + child.branches_off) for child in node.children[::-1]]

    def _after(self, parent: Node, move: Move) -> Position:
        return movegen.apply(parent.position, movegen.to_route(self.variant.board, move))

    def was_set_up(self, node: Node) -> bool:
        """Whether its position is not what its move left."""
        if not (node.parent and node.move):
            return False
        return node.position != self._after(node.parent, node.move)

    @property
    def too_large(self) -> bool:
        text = sum(len(node.before) + len(node.comment) for node in self.nodes.values())
        deepest = max(depth for _, depth in self.walk())
        return len(self.nodes) - 1 > MAX_MOVES or deepest > MAX_DEPTH or text > MAX_TEXT

    def _outline(self) -> list[tuple[object, ...]]:
        return [
            (node.position, node.move, len(node.children), node.marks, node.before, node.comment)
            for node, _ in self.walk()
        ]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Tree):
            return NotImplemented
        return self.variant is other.variant and self._outline() == other._outline()
