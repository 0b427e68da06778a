"""The controls of a problem: its author's, and the one that opens it."""

from bot.chat.kit.taps import Tap


class PostProblem(Tap, action="problem-post"):
    set_id: int


class WithdrawProblem(Tap, action="problem-withdraw"):
    set_id: int


class SolveProblem(Tap, action="problem"):
    set_id: int


class Solvers(Tap, action="problem-solvers"):
    set_id: int
    page: int | None = None  # with none, a new message
