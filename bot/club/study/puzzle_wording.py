"""What the chat and the touch board both say of a puzzle. `quote` keeps a user's text as text."""

from collections.abc import Callable

from bot.club.study.attempts import RETURN_DAYS, Judged, Solving
from bot.locales import Words
from data.study.own_puzzles import OwnPuzzle, ProblemSet
from data.study.puzzles import OPEN
from engine import Game

Quote = Callable[[str], str]


def problem_title(words: Words, within: ProblemSet, own: OwnPuzzle | None, quote: Quote) -> str:
    """Without a problem, that of the whole set."""
    place = words("problem-of", number=own.number, size=within.size) if own else None
    parts = (
        words("problem-title", author=quote(within.author), size=1 if own else within.size),
        quote(within.title),
        place if within.size > 1 else None,
        quote(own.title) if own else None,
    )
    return " · ".join(filter(None, parts))


def title(words: Words, solving: Solving, quote: Quote) -> str:
    variant = words(f"variant-{solving.puzzle.variant}")
    if solving.within:
        return f"{problem_title(words, solving.within, solving.own, quote)} · {variant}"
    if solving.own:
        return words("puzzle-own", variant=variant)
    return words("puzzle-title", variant=variant, rating=str(solving.puzzle.rating))


def task(words: Words, start: Game, goal: str) -> str:
    return f"{words('puzzle-side', side=start.turn)} {words(f'goal-{goal}')}"


def prompt(words: Words, solving: Solving) -> str:
    if solving.attempt.ply:
        return words("puzzle-continue")
    return task(words, solving.game, solving.goal)


def verdict(words: Words, judged: Judged) -> str:
    wrong = "problem-wrong" if judged.solving.within else "puzzle-wrong"
    return words("puzzle-right" if judged.right else wrong, move=judged.move)


def score(words: Words, solving: Solving) -> str:
    """The solver's rating, and what a return means for it."""
    attempt, parts = solving.attempt, []
    if not solving.own:
        change = "" if attempt.change is None else f" ({round(attempt.change):+})"
        rating = f"{round(solving.rating)}{change}"
        parts.append(words("puzzle-score", rating=rating, streak=solving.streak))
    if attempt.state == OPEN and attempt.returned:
        parts.append(words("puzzle-returned"))
    elif attempt.state != OPEN and attempt.due_at:
        parts.append(words("puzzle-returns", days=RETURN_DAYS))
    return " · ".join(parts)
