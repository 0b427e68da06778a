import json
import random

import pytest

from data.study.trees import pack, unpack
from engine import Game, Tree, read_pdn, read_trees, write_pdn, write_tree
from engine.tree import MAX_MOVES, MAX_TEXT
from engine.variants import VARIANTS
from tests.support.ground_truth import SHARED, shared_bytes
from tests.support.strategies import random_game

FILES = sorted(path.name for path in SHARED.glob("pdn/*.pdn")) or ["absent.pdn"]
COMMENTS = ["", "", "Très joli", "1. 32-28 (no) ~ $1 ; %", 'x [Event "y"] ' * 9 + "z", "Ход"]


def movetext(tree):
    return " ".join(write_tree(tree).split("\n\n")[1].split()).removesuffix(" *")


def read(text, variant="international"):
    ((_, tree, error),) = read_trees(text.encode(), variant)
    assert tree.game() == read_pdn(text.encode(), variant)[0].game
    return tree, error


@pytest.mark.parametrize("name", FILES)
def test_every_published_game_comes_back_with_the_same_tree(name):
    data = shared_bytes(f"pdn/{name}")
    variant = json.loads(shared_bytes("pdn/expected.json"))[name]["variant"]
    records = read_trees(data, variant)
    assert [each.tree.game() for each in records] == [each.game for each in read_pdn(data, variant)]
    again = read_trees("\n".join(write_tree(tree, tags) for tags, tree, _ in records).encode())
    assert [(each.tree, each.error) for each in again] == [(each.tree, None) for each in records]


def test_nothing_in_the_annotated_games_is_dropped():
    data = shared_bytes("pdn/international_nk_annotated.pdn")
    nodes = [node for each in read_trees(data) for node, _ in each.tree.walk()]
    said = [text for node in nodes for text in (node.before, node.comment) if text]
    assert len(said) == data.count(b"{")
    assert sum(node.branches_off for node in nodes) + "".join(said).count("(") == data.count(b"(")
    assert sum(len(node.marks) for node in nodes) == data.count(b"$")


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_random_tree_survives_pdn_and_the_store(variant):
    rng = random.Random(variant)
    tree = Tree(random_game(variant, rng, 30))
    for _ in range(120):
        node = rng.choice(list(tree.nodes.values())[-12:] + list(tree.nodes.values())[:20])
        if moves := tree.game(node).legal_moves:
            child = tree.play(node, rng.choice(moves))
            child.comment, child.marks = rng.choice(COMMENTS), rng.choice([(), (3,), (14, 2)])
            child.before = rng.choice(COMMENTS) if child.branches_off else ""
    tree.delete(tree.root.end)
    assert max(depth for _, depth in tree.walk()) > 1
    assert read_trees(write_tree(tree).encode())[0].tree == tree
    kept = unpack(pack(tree))
    assert (kept, kept.nodes.keys(), kept.next_id) == (tree, tree.nodes.keys(), tree.next_id)


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("{A} 1. 32-28! {B} 19-23?! $14", "{A} 1. 32-28! {B} 1... 19-23?! $14"),
        ("1. 32-28 $3 ; good\n19-23(?) 2. 28x19??", "1. 32-28!! {good} 1... 19-23? 2. 28x19??"),
        (
            "1. 32-28 ({or} 1. 33-29 19-23 (1... 20-25) 2. 35-30) (1. 31-26) 18-23",
            "1. 32-28 ({or} 1. 33-29 19-23 (1... 20-25) 2. 35-30) (1. 31-26) 1... 18-23",
        ),
        ("1. 32-28 (19-23 forcé) 2. 28x19 (14x23!)", "1. 32-28 19-23 {forcé} 2. 28x19 14x23!"),
        ("1. 32-28 (mieux : 33-28) 19-23", "1. 32-28 ({mieux :} 1. 33-28) 1... 19-23"),
        ("1. 32-28 (1... 18-23 2. 33-29) 19-23", "1. 32-28 19-23 (1... 18-23 2. 33-29)"),
        (
            "1. 32-28 (1. 33-29 1-2 {x} 2. 3-4) 19-23",
            "1. 32-28 (1. 33-29 {1-2 x 2. 3-4}) 1... 19-23",
        ),
        ("1. 32-28 (see 12-13, page 4) 19-23", "1. 32-28 {(see 12-13, page 4)} 1... 19-23"),
        ("1. 32-28 (1... 18-23 2. 33-29)", "1. 32-28 {(1... 18-23 2. 33-29)}"),
        ("1. 3228 {a} 1923 {b} 2. 2819!", "1. 32-28 {a} 1... 19-23 {b} 2. 28x19!"),
        ("1. 32-28 Een goede zet, nr 2. 19-23", "1. 32-28 {Een goede zet, nr} 1... 19-23"),
        ("1. 32-28 Bien joué ! 19-23 2-0 {on time}", "1. 32-28 {Bien joué !} 1... 19-23 {on time}"),
        (
            "1. 32-28!= {a} 19-23 {b} ? 2. 28x19 +-",
            "1. 32-28! $10 {a} 1... 19-23? {b} 2. 28x19 $18",
        ),
        ("1. 32-28 [1. 33-28] 19-23", "1. 32-28 {[1. 33-28]} 1... 19-23"),
        ("1. 32-28 (1. 33-28; also good) 19-23", "1. 32-28 (1. 33-28 {also good}) 1... 19-23"),
        ("1. 32-28 (1. 33-28 18-23; 1. 31-27 2-0)", "1. 32-28 (1. 33-28 18-23) (1. 31-27 {2-0})"),
        ("Club final, 12-03-2024\n1. 32-28 {a}", "1. 32-28 {a}"),
    ],
)
def test_notes_are_read_as_people_write_them(text, written):
    tree, error = read(text)
    assert (movetext(tree), error) == (written, None)
    assert read(write_tree(tree))[0] == tree


def test_trees_differ_by_any_note():
    texts = [
        "32-28",
        "32-28!",
        "32-28 {a}",
        "{a} 32-28",
        "32-28 (1. 33-28)",
        "32-28 ({a} 1. 33-28)",
    ]
    trees = [read(f"1. {text} 18-23")[0] for text in texts]
    assert [trees.count(tree) for tree in trees] == [1] * len(texts)


def test_a_comment_cannot_end_itself_or_start_a_game():
    tree = Tree(Game.start().play("9-13"))
    tree.root.end.comment = 'a} 22-18 {\n\n[Event "b"]\x00'
    ((_, again, error),) = read_trees(write_tree(tree).encode())
    assert (again.game(), again.root.end.comment, error) == (
        tree.game(),
        'a) 22-18 { [Event "b"]',
        None,
    )


@pytest.mark.parametrize(
    "notes",
    ["(1. 33-28 18-22)" * MAX_MOVES, "{%s}" % ("a" * (MAX_TEXT + 1)), " $1" * 10**5],
    ids=len,
)
def test_past_a_trees_limits_the_main_line_comes_alone(notes):
    tree, error = read(f"1. 32-28 {notes} 19-23")
    assert (movetext(tree), error.reason) == ("1. 32-28 19-23", "tree-too-large")


def test_a_variation_becomes_the_main_line_and_a_deleted_id_is_never_given_again():
    tree = Tree(Game.start().play("9-13").play("22-18"))
    first = tree.root.children[0]
    assert tree.play(tree.root, "9 13") is first
    other = tree.play(first, "21-17")
    tree.promote(other)
    assert movetext(tree) == "1. 9-13 21-17 (1... 22-18)"
    tree.delete(other)
    assert write_tree(tree) == write_pdn(tree.game())
    assert tree.play(first, "21-17").id > other.id
