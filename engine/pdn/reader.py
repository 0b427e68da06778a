"""Reads a file's games, working out their variant where it is not given."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice

from engine.lazy import lazy
from engine.pdn.errors import PdnError, PdnFault
from engine.pdn.lexer import split_games
from engine.pdn.raw import Kind, RawGame
from engine.pdn.replay import Record, replay
from engine.pdn.tags import foreign_variant, stated_variants
from engine.pdn.trees import TreeRecord, tree_of
from engine.variants import BRAZILIAN, VARIANTS, Priority, Variant, variant_named

# Dames does not play it, but its games look like Russian ones and must not pass for them.
CZECH = replace(
    BRAZILIAN, name="czech", men_capture_backward=False, priorities=(Priority.WITH_KING,)
)
SUSPECTS = (*VARIANTS.values(), CZECH)
# When the moves fit both, the far commoner game is meant.
ECLIPSED_BY = {
    "pool": "english",
    "spanish": "english",
    "antidraughts": "international",
    "frisian": "international",
    "canadian": "international",
}
SEARCHED_GAMES, SAMPLE_GAMES, SAMPLE_PLIES = 500, 12, 150
SAMPLE_WORK = 60_000  # steps for trying one variant, shared evenly between the games
FALSE_START = 4  # a game that fails this early is of another variant than its neighbours


def _reach(raw: RawGame, variant: Variant, steps: int) -> int:
    """How many positions are read. A game that is too much work has the benefit of the doubt."""
    _, game, error = replay(raw, variant, steps)
    if error and error.reason is PdnFault.TOO_LONG:
        return len(raw.moves) + 1
    return len(game.positions) if game else 0


def _fit(games: list[RawGame], variant: Variant) -> tuple[int, bool, bool]:
    """How far the games can be read, then whether they are written in the variant's way."""
    plies = sum(
        _reach(raw.opening(SAMPLE_PLIES), variant, SAMPLE_WORK // len(games)) for raw in games
    )
    text = "".join(text for raw in games for text, kind in raw.moves if kind is not Kind.SETUP)
    algebraic = any(letter in text.lower() for letter in "abcdefgh")
    return plies, algebraic == variant.algebraic, ":" in text and variant.capture_sign == ":"


def likeliest(games: list[RawGame], among: Iterable[Variant] = SUSPECTS) -> list[Variant]:
    fits = {variant: _fit(games, variant) for variant in among}
    best = {variant.name: variant for variant, fit in fits.items() if fit == max(fits.values())}
    return [variant for name, variant in best.items() if ECLIPSED_BY.get(name) not in best]


class PdnFile:
    """A file split into games; each is played through the rules only when it is asked for."""

    def __init__(self, data: bytes, variant: str | None = None, *, notes: bool = False) -> None:
        """Split a file into games. Without `notes`, a game's tree is only its main line."""
        self.games = split_games(data, notes=notes)
        self._given = variant_named(variant) if variant else None

    @lazy
    def _likeliest(self) -> list[Variant]:
        """The variants that best fit the games which name none. They are taken to share one."""
        stated: set[Variant] = set()
        played, positions = list[RawGame](), list[RawGame]()
        for raw in islice(self.games, SEARCHED_GAMES):
            if found := stated_variants(raw.tags):
                stated.add(found[0])
            elif not foreign_variant(raw.tags):
                (played if raw.line else positions).append(raw)
        if len(stated) == 1 and all(raw.tag("FEN") for raw in played):
            return list(stated)
        found = likeliest((played or positions)[:SAMPLE_GAMES])
        return [variant for variant in found if variant in stated] or found

    def read(self, raw: RawGame) -> Record:
        foreign = foreign_variant(raw.tags)
        variants = [] if foreign else stated_variants(raw.tags)
        if variants := [*variants, *filter(None, [self._given])]:
            record = replay(raw, variants[0])
            if record.error:  # some programs write the wrong GameType
                return max([record, *(replay(raw, other) for other in variants[1:])], key=_progress)
            return record
        if foreign:
            return _unclear(raw, PdnFault.UNKNOWN_VARIANT, foreign[:20])
        return self._infer(raw)

    def read_tree(self, raw: RawGame) -> TreeRecord:
        return tree_of(raw, self.read(raw))

    def _infer(self, raw: RawGame) -> Record:
        variants = self._likeliest
        if len(variants) > 1:
            variants = likeliest([raw], variants)
        record = replay(raw, variants[0])
        if record.error and _progress(record) < FALSE_START and (own := _on_its_own(raw, variants)):
            variants, record = own, replay(raw, own[0])
        ours = tuple(variant.name for variant in variants if variant is not CZECH)
        if not ours:
            return _unclear(raw, PdnFault.UNKNOWN_VARIANT, "(it looks like Czech draughts)")
        if len(variants) == 1 or not raw.line or (record.error and _progress(record) < 1):
            return record
        doubt = "(it may be Czech draughts)" if len(ours) == 1 else ""
        return _unclear(raw, PdnFault.AMBIGUOUS_VARIANT, doubt, ours)


def _on_its_own(raw: RawGame, neighbours: list[Variant]) -> list[Variant]:
    """The variants of a game that does not fit its neighbours', if it clearly has others."""
    own = likeliest([raw])
    if _fit([raw], own[0])[0] <= _fit([raw], neighbours[0])[0]:
        return []
    # A position with a slip in it is often sound in some other variant.
    another_board = own[0].board.size != neighbours[0].board.size
    proved = raw.line and another_board and not replay(raw, own[0]).error
    return own if proved or not raw.tag("FEN") else []


def _unclear(raw: RawGame, fault: PdnFault, text: str, candidates: tuple[str, ...] = ()) -> Record:
    return Record(raw.tags, None, PdnError(fault, text, number=raw.number, candidates=candidates))


def _progress(record: Record) -> int:
    return len(record.game.moves) if record.game else -1


def _records(
    data: bytes, variant: str | None, *, notes: bool
) -> Iterator[tuple[RawGame | None, Record]]:
    try:
        file = PdnFile(data, variant, notes=notes)
    except PdnError as error:
        if error.reason is not PdnFault.NOT_A_GAME:
            raise
        yield None, Record({}, None, error)
    else:
        yield from ((raw, file.read(raw)) for raw in file.games)


def read_pdn(data: bytes, variant: str | None = None) -> list[Record]:
    """One record a game, each with its own error if it has one.

    `variant` serves for games with no usable GameType. A file past a limit raises PdnError.
    """
    return [record for _, record in _records(data, variant, notes=False)]


def read_trees(data: bytes, variant: str | None = None) -> list[TreeRecord]:
    """As `read_pdn`, with each game's variations, comments and marks."""
    return [tree_of(raw, record) for raw, record in _records(data, variant, notes=True)]
