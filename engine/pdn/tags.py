"""What a game's tags say, whichever program wrote them."""

import re

from engine.board import Color
from engine.variants import VARIANTS, Variant

Tags = dict[str, str]

PLAYER_TAGS = {Color.WHITE: ("White", "Bianco", "Blancs"), Color.BLACK: ("Black", "Nero", "Noirs")}
BY_GAME_TYPE = {variant.game_type: variant for variant in VARIANTS.values()} | {
    "28": VARIANTS["spanish"],  # Portuguese
    "32": VARIANTS["english"],  # on PlayStrategy
    "99": VARIANTS["international"],  # from a position, on lidraughts
}
# In order: "American pool" is pool.
BY_NAME = {
    "pool": "pool",
    "anti|qui perd": "antidraughts",
    "english|american|anglais": "english",
    "international|polish": "international",
    "bra[sz]il|brésil": "brazilian",
    "russ|русск": "russian",
    "ital": "italian",
    "spanish|espa|portug": "spanish",
    "canad": "canadian",
    "fris": "frisian",
}
NOT_PLAYED = re.compile("czech|česk|turk|thai|frysk|breakthrough|brkthru|spantsiret|dameo|chess")
SCORE = re.compile(r"\s*(1/2|½|[0-9.,]+)\s*[-‐-―−:]\s*(1/2|½|[0-9.,]+)\s*")


def find_tag(tags: Tags, *names: str) -> str:
    """The first of these tags that has a value, in any letter case."""
    values = {name.lower(): value.strip() for name, value in tags.items()}
    return next(filter(None, (values.get(name.lower()) for name in names)), "")


def player_in(tags: Tags, color: Color, first: Color = Color.WHITE) -> str:
    """The name of a colour's player. `first` is the side that starts: PlayStrategy's P1."""
    return find_tag(tags, *PLAYER_TAGS[color], "P1" if color is first else "P2")


def _game_type(tags: Tags) -> str:
    return find_tag(tags, "GameType").partition(",")[0].strip()


def stated_variants(tags: Tags) -> list[Variant]:
    """The variants that the tags name, by number and then by name. "Standard" names none."""
    name = find_tag(tags, "Variant").lower()
    named = [VARIANTS[ours] for theirs, ours in BY_NAME.items() if re.search(theirs, name)]
    numbered = BY_GAME_TYPE.get(_game_type(tags))
    return [numbered, *named[:1]] if numbered else named[:1]


def foreign_variant(tags: Tags) -> str:
    """What the tags call the game, if they name one that Dames does not play."""
    name = find_tag(tags, "Variant")
    if NOT_PLAYED.search(name.lower()):
        return name
    return "" if stated_variants(tags) else _game_type(tags)


def _scoring(tags: Tags) -> tuple[bool, bool]:
    """Whether the first player scored, and whether the second did."""
    score = SCORE.fullmatch(find_tag(tags, "Result"))
    return (bool(score[1].strip("0")), bool(score[2].strip("0"))) if score else (False, False)


def winner_in(tags: Tags, variant: Variant) -> Color | None:
    first, second = _scoring(tags)
    return None if first == second else variant.first if first else variant.first.other


def is_draw(tags: Tags) -> bool:
    """Whether the result is a draw. Some leagues score one in uneven shares, such as 4-6."""
    return all(_scoring(tags))
