"""The challenge message."""

from bot.locales import words_in
from bot.ui import phrases
from bot.ui.post import Post, Style, button, lines, literal, mention, timestamp
from data.challenges import Challenge


def invitation(challenge: Challenge) -> Post:
    words = words_in(challenge.language)
    name, opponent = literal(challenge.challenger_name), challenge.opponent_id
    text = lines(
        words("challenge-to", player=name, opponent=mention(opponent))
        if opponent
        else words("challenge-open", player=name),
        phrases.terms(words, challenge.variant, challenge.rated),
        words(f"summary-{challenge.variant}"),
        words("challenge-side", player=name, side=challenge.color),
        "-# " + words("challenge-lapses", when=timestamp(challenge.deadline)),
    )
    buttons = [button(words("accept"), "accept", challenge.id, style=Style.success)]
    if opponent:
        buttons.append(button(words("decline"), "decline", challenge.id, style=Style.danger))
    buttons.append(button(words("cancel"), "cancel", challenge.id))
    return Post(text, [buttons], ping=[opponent] if opponent else [])


def closed(challenge: Challenge, key: str, by: str = "") -> Post:
    words = words_in(challenge.language)
    return Post(words(key, player=literal(challenge.challenger_name), opponent=literal(by)))
