"""The demo's command line, against commands named as the bot names them."""

import pytest

from bot.demo.command_line import CommandLine, LineError
from bot.demo.suggestions import suggest
from bot.demo.world import World
from bot.locales import words_in
from engine.variants import VARIANTS

STRING, INTEGER, BOOLEAN, USER = 3, 4, 5, 6


def entry(english, french, **more):
    return {"name": english, "name_localizations": {"fr": french}, **more}


def worded(key, **more):
    return entry(words_in("en")(key), words_in("fr")(key), **more)


def option(name, kind, choices=()):
    return worded(f"option-{name}", type=kind) | ({"choices": choices} if choices else {})


def listed(name, values):
    return [worded(f"{name}-{value}", value=value) for value in values]


CLOCKS = [
    *listed("time", ["1d", "3d", "10m"]),
    entry("7 days a move", "7 jours par coup", value="7d"),
    *(
        entry(f"{m} min + {s} s a move", f"{m} min + {s} s par coup", value=f"fischer-{m}-{s}")
        for m, s in [(1, 1), (3, 2), (15, 10), (5, 3), (5, 5), (10, 10), (30, 20)]
    ),
]


@pytest.fixture
def world():
    world = World("")
    options = [
        option("opponent", USER),
        option("variant", STRING, listed("variant", VARIANTS)),
        option("color", STRING, listed("color", ["white", "black", "random"])),
        option("rated", BOOLEAN),
        option("time", STRING, CLOCKS),
        option("level", INTEGER, listed("level", range(1, 7))),
        option("position", STRING),
        option("game", INTEGER),
    ]
    world.commands = [{"name": "play", "type": 1, "options": options}]
    return world


@pytest.mark.parametrize(
    ("typed", "values"),
    [
        ("@bob", {"opponent": "2"}),
        ("opponent:@bob", {"opponent": "2"}),
        ("adversaire: @Bob", {"opponent": "2"}),
        ("time:5+5", {"time": "fischer-5-5"}),
        ("time:5 + 3", {"time": "fischer-5-3"}),
        ("time:15+10", {"time": "fischer-15-10"}),
        ("time:1+1", {"time": "fischer-1-1"}),
        ("time:fischer-10-10", {"time": "fischer-10-10"}),
        ("time:10m", {"time": "10m"}),
        ("time:3 days a move", {"time": "3d"}),
        ("time:7 j", {"time": "7d"}),
        ("cadence:5 min + 5 s par coup", {"time": "fischer-5-5"}),
        ("variant:International draughts (10×10)", {"variant": "international"}),
        ("variante:dames internationales", {"variant": "international"}),
        ("variante:bresil", {"variant": "brazilian"}),
        ("variant:12x12", {"variant": "canadian"}),
        ("niveau:Débutant", {"level": 1}),
        ("niveau:6 · maitre", {"level": 6}),
        ("classée:non", {"rated": False}),
        ("CLASSEE:True", {"rated": True}),
        ("game:37", {"game": 37}),
        ("time:3 days @bob black", {"time": "3d", "opponent": "2", "color": "black"}),
        ("dames russes 3+2", {"variant": "russian", "time": "fischer-3-2"}),
        ("position:B:W18:B6 time:1 day", {"position": "B:W18:B6", "time": "1d"}),
        ("position:Blancs : 27 Noirs : 12", {"position": "Blancs : 27 Noirs : 12"}),
    ],
)
def test_values_are_taken_as_the_client_shows_them(world, typed, values):
    assert CommandLine.read(world, f"/play {typed}").values == values


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("time:5 min", ["fischer-5-3", "fischer-5-5"]),
        ("time:10 min", ["10m", "fischer-10-10"]),
        ("variant:10x10", ["international", "frisian", "antidraughts"]),
    ],
)
def test_an_ambiguous_value_lists_what_it_could_mean(world, typed, offered):
    with pytest.raises(LineError) as caught:
        CommandLine.read(world, f"/play {typed}")
    assert caught.value.key == "demo-ambiguous-value"
    assert [choice.value for choice in caught.value.offered] == offered


@pytest.mark.parametrize("value", ["5+10", "5+1", "0+10", "7 weeks", "?", ""])
def test_an_unknown_value_lists_every_choice(world, value):
    with pytest.raises(LineError) as caught:
        CommandLine.read(world, f"/play time:{value}")
    assert caught.value.word == (value or "time")
    assert [choice.entry for choice in caught.value.offered] == CLOCKS


@pytest.mark.parametrize("typed", ["@black", "B:W18:B6", "tme:5+5"])
def test_a_stray_word_is_refused(world, typed):
    with pytest.raises(LineError) as caught:
        CommandLine.read(world, f"/play {typed}")
    assert (caught.value.key, caught.value.word) == ("demo-bad-value", typed)


@pytest.mark.parametrize(
    ("typed", "completed"),
    [
        ("cadence:3 j", ["cadence:3 jours par coup "]),
        ("cadence:5+5", ["cadence:5 min + 5 s par coup "]),
        ("variante:dames r", ["variante:Dames russes (8×8) "]),
        ("cadence:3 jours classe", ["cadence:3 jours classée:"]),
        ("@b", ["@Bob "]),
    ],
)
async def test_suggestions_follow_a_value_of_several_words(world, typed, completed):
    offers = await suggest(world, f"/play {typed}", "fr", None)
    assert [offer["line"].removeprefix("/play ") for offer in offers] == completed
