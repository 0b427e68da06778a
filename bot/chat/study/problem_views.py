"""A problem as its author checks it, as the channel sees it, and who solved it."""

from functools import partial

from discord import ButtonStyle as Style

from bot.chat.kit import controls, phrases
from bot.chat.kit.post import Post, Upload, clip, lines, literal
from bot.chat.study.replay_views import unreadable
from bot.chat.study.taps import PostProblem, SolveProblem, Solvers, WithdrawProblem
from bot.club.common import Refusal
from bot.club.paging import ListPage
from bot.club.study.problems import Checked, ProblemDraft
from bot.club.study.puzzles import problem_title, task
from bot.club.study.wording import numbered
from bot.locales import Words
from data.study.own_puzzles import OwnPuzzle, ProblemSet, SolverScore
from engine import Game, Move, PdnError
from render.scene import Scene

LONGEST_LINE, LONGEST_REPORT = 400, 1200
SCORES_A_PAGE = 15


def _title(words: Words, made: ProblemSet, problem: OwnPuzzle | None = None) -> str:
    return f"🧩 **{literal(problem_title(words, made, problem))}**"


def _line(start: Game, moves: tuple[Move, ...]) -> str:
    """Write some moves. If they are many, the end is kept, which is what a warning is about."""
    text = numbered(start, moves)
    return text if len(text) <= LONGEST_LINE else "…" + text[-LONGEST_LINE:]


def _warnings(words: Words, checked: Checked) -> list[str]:
    start, (_, second, refutation, fails, unsettled) = checked.given.start, checked.findings
    found = [words("problem-fails")] if fails else []
    if refutation:
        found.append(words("problem-refuted", line=_line(start, refutation)))
    if second:
        key = "problem-second" if len(second) == 1 else "problem-dual"
        found.append(words(key, line=_line(start, second)))
    if unsettled:
        found.append(words("problem-unsettled", line=_line(start, unsettled)))
    return found


def _cause(words: Words, number: int, error: Refusal | PdnError) -> str:
    if isinstance(error, PdnError):
        return unreadable(words, error)
    return words("pdn-error", number=number, why=error.text(words))


def _report(words: Words, draft: ProblemDraft) -> list[str]:
    """List a file's warnings and omissions, by each problem's number in it."""
    warned = [
        f"**{checked.number}.** {warning}"
        for checked in draft.checked
        for warning in _warnings(words, checked)
    ]
    left_out = [_cause(words, *each) for each in draft.left_out]
    return [*warned, *([words("problems-left-out")] if left_out else []), *left_out]


def _picture(words: Words, game: Game) -> Upload:
    return phrases.picture(words, game, Scene.of(game, game.turn))


def preview(words: Words, draft: ProblemDraft) -> Post:
    made, first = draft.problem_set, draft.checked[0]
    start, line = first.given.start, first.given.line
    uploads, alone = [_picture(words, start)], made.size == 1 and not draft.left_out
    said = _warnings(words, first) if alone else _report(words, draft)
    sound = not any(_warnings(words, checked) for checked in draft.checked)
    if len(report := lines(*said)) > LONGEST_REPORT:
        uploads.append(Upload("report.txt", report.replace("**", "").replace("`", "").encode()))
        report = lines(report[:LONGEST_REPORT].rpartition("\n")[0], words("problems-report"))
    key = "problem-found" if first.found else "puzzle-solution"
    verdict = "problem-sound" if draft.searched else "problem-unchecked"
    text = lines(
        _title(words, made),
        task(words, start, first.findings.goal) if made.size == 1 else None,
        words(key, line=f"`{_line(start, line)}`") if made.size == 1 else None,
        words(verdict) if sound else None,
        report,
        "-# " + words("problem-private"),
    )
    post = PostProblem(made.id).button(
        words("problem-post" if sound else "problem-post-anyway"), Style.primary
    )
    return Post(
        clip(text, 2000), [[post, WithdrawProblem(made.id).button(words("cancel"))]], uploads
    )


def posted(words: Words, made: ProblemSet) -> Post:
    """What the preview becomes."""
    solvers = Solvers(made.id).button(words("problem-solvers"))
    again = PostProblem(made.id, made.posts).button(words("problem-post-again"))
    return Post(words("problem-posted"), [[solvers, again]])


def announcement(words: Words, made: ProblemSet, first: OwnPuzzle) -> Post:
    start = first.puzzle.after(0)
    title = _title(words, made, first if made.size == 1 else None)
    text = lines(f"{title} · {words(f'variant-{first.variant}')}", task(words, start, first.goal))
    solve = SolveProblem(made.id, made.posts).button(words("daily-solve"), Style.primary)
    rows = [[solve, Solvers(made.id).button(words("problem-solvers"))]]
    return Post(text, rows, [_picture(words, start)])


def _score(words: Words, made: ProblemSet, score: SolverScore) -> str:
    if made.size > 1:
        said = words("solver-series", solved=score.solved, size=made.size, clean=score.clean)
    else:
        said = words(
            "solver-clean" if score.clean else "solver-solved" if score.solved else "solver-not"
        )
    return f"{'✅' if score.solved == made.size else '▫️'} **{literal(score.name)}** · {said}"


def solvers(words: Words, made: ProblemSet, scores: list[SolverScore], number: int) -> Post:
    page = ListPage.nearest(number, len(scores), SCORES_A_PAGE)
    listed = [_score(words, made, score) for score in scores[page.offset :][: page.size]]
    text = lines(_title(words, made), *listed or [words("solvers-none")])
    withdraw = WithdrawProblem(made.id).button(words("problem-withdraw"), Style.danger)
    return Post(
        clip(text, 2000), [controls.pager(words, page, partial(Solvers, made.id)), [withdraw]]
    )
