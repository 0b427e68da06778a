"""The message that shows a game."""

from bot.locales import Words, words_in
from bot.ui import phrases
from bot.ui.post import Post, lines, mention
from data.games import GameRow, Match
from engine import Color, Outcome


def board(match: Match, *, ping: bool = True) -> Post:
    row, game = match.row, match.game
    words = words_in(row.language)
    mover = row.player_id(game.turn)
    text = lines(
        _last_move(words, match),
        _prompt(words, match) if row.live else result(words, row),
        _footer(words, row),
    )
    pinged = [mover] if ping and row.live and mover else []
    return Post(text, uploads=[phrases.picture(words, game)], ping=pinged)


def _last_move(words: Words, match: Match) -> str | None:
    game = match.game
    if not game.moves:
        return None
    move = game.moves[-1]
    who = phrases.player(match.row, game.turn.other)
    effect = phrases.effect(words, game.variant, move)
    said = words("played", player=who, move=game.variant.write(move))
    return f"{said} ({effect})." if effect else f"{said}."


def _prompt(words: Words, match: Match) -> str:
    game = match.game
    who = f"{phrases.DISCS[game.turn]} {mention(match.row.player_id(game.turn))}"
    parts = [words("your-move", player=who)]
    if game.legal_moves[0].captured:
        parts.append(words("must-capture"))
    elif len(game.moves) < 2:
        parts.append(words("how-to-move", example=game.variant.write(game.legal_moves[0])))
    return " ".join(parts)


def result(words: Words, row: GameRow) -> str:
    if not row.outcome:
        return words("game-aborted")
    names = {color: phrases.player(row, color) for color in Color}
    changes = [
        f"{names[color]} {round(rating[0])} ({round(rating[1]):+})"
        for color in Color
        if (rating := row.rating(color))
    ]
    return lines(verdict(words, row.outcome, names), " · ".join(changes))


def verdict(words: Words, outcome: Outcome, names: dict[Color, str]) -> str:
    if outcome.winner is None:
        return words(f"ending-{outcome.reason}")
    winner, loser = names[outcome.winner], names[outcome.winner.other]
    return words(f"ending-{outcome.reason}", winner=winner, loser=loser)


def _footer(words: Words, row: GameRow) -> str:
    players = " – ".join(phrases.player(row, color) for color in Color)
    return f"-# {players} · {phrases.terms(words, row.variant, row.rated)}"
