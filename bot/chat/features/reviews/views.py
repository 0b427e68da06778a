"""A review: its summary, and the moments that decided the game."""

from collections import Counter

from bot.chat.features.analysis.taps import Analyse
from bot.chat.features.library import views as replay
from bot.chat.features.library.taps import Visit
from bot.chat.features.reviews.taps import Annotated
from bot.chat.kit import phrases
from bot.chat.kit.post import Post, Upload, lines
from bot.club.library import Subject
from bot.locales import Words
from engine.search.verdicts import THRESHOLDS, Review
from render.graph import chances_png
from render.scene import Scene, Style


def posts(words: Words, subject: Subject, review: Review) -> list[Post]:
    moments = enumerate(review.moments(), start=1)
    return [
        _summary(words, subject, review),
        *(_moment(words, subject, review, *m) for m in moments),
    ]


def _lost_by(subject: Subject, review: Review) -> int | None:
    """The decisive ply, if the result bears it out."""
    return review.decisive() if subject.winner and subject.winner.other is review.beaten else None


def _conclusion(words: Words, subject: Subject, review: Review) -> str | None:
    """The answer to "where did I lose?"."""
    if not subject.winner:
        return None if review.moments() else words("review-flawless")
    loser = replay.names(words, subject)[subject.winner.other]
    if (ply := _lost_by(subject, review)) is not None:
        return words("review-lost-at", player=loser, move=review.game.move_number(ply))
    on_the_board = subject.winner.other is review.beaten
    return words("review-lost-already" if on_the_board else "review-not-lost", player=loser)


def _shots(words: Words, subject: Subject, review: Review) -> str | None:
    """Who will meet a missed combination again."""
    if not (state := subject.stored):
        return None
    pairs = zip(review.game.positions, review.verdicts, strict=True)
    missed = Counter(at.turn for at, verdict in pairs if verdict.shot and state.seat(at.turn).id)
    names = replay.names(words, subject)
    return lines(*(words("review-shots", player=names[c], count=n) for c, n in missed.items()))


def _summary(words: Words, subject: Subject, review: Review) -> Post:
    names, rows = replay.names(words, subject), []
    for color in names:
        counts = Counter(verdict.name for verdict in review.choices(color))
        faults = {name: counts[name] for name in THRESHOLDS}
        accuracy = round(review.accuracy(color))
        rows.append(words("review-player", player=names[color], accuracy=accuracy, **faults))
    text = lines(
        "### " + words("review-title", variant=words(f"variant-{review.game.variant.name}")),
        replay.ending(words, subject),
        *rows,
        replay.cut_short(words, subject),
        _conclusion(words, subject, review),
        _shots(words, subject, review),
        "-# " + words("review-lacked-tables") if review.lacked_tables else None,
        "-# " + words("review-graph"),
    )
    values = [verdict.chances for verdict in review.verdicts]
    graph = chances_png(values, [ply + 1 for ply in review.moments()])
    onward = [
        Analyse(subject.source).button(words("button-analyse")),
        Annotated(subject.source).button(words("button-annotated")),
    ]
    return Post(text, [onward], [Upload("chances.png", graph, words("review-graph"))])


def _moment(words: Words, subject: Subject, review: Review, number: int, ply: int) -> Post:
    game, verdict = review.game.at(ply), review.verdicts[ply]
    played, better = review.game.moves[ply], review.better(ply)
    text = lines(
        words(
            "review-moment",
            number=number,
            move=game.move_number(ply),
            player=replay.names(words, subject)[game.turn],
            played=game.variant.write(played),
            verdict=words(f"verdict-{verdict.name or 'slip'}"),
            loss=max(verdict.points, 1),
        ),
        words("review-decisive") if ply == _lost_by(subject, review) else None,
        words("review-allowed", line=phrases.line(verdict.allowed)) if verdict.allowed else None,
        words("review-better", move=verdict.better[0]),
        words("review-line", line=phrases.line(verdict.better[1:])) if verdict.better[1:] else None,
    )
    scene = Scene(game.variant, game.position, ((played, Style.LAST),), bottom=subject.bottom())
    visit = Visit(subject.source, ply + 1).button(words("button-visit"))
    try_it = Analyse(subject.source, ply).button(words("button-try"))
    return Post(text, [[try_it, visit]], [phrases.picture(words, game, scene.advising(better))])
