"""What the command line offers as it is typed: commands, options, and the bot's autocomplete."""

from collections.abc import Awaitable, Callable

from discord import AppCommandOptionType as Kind

from bot.demo.command_line import Line, LineError, choices, commands, localized, names
from bot.demo.world import Json, World

Autocomplete = Callable[[Json], Awaitable[list[Json]]]


def _offer(label: str, line: str, note: str = "") -> Json:
    return {"label": label, "line": line, "note": note}


async def suggest(world: World, text: str, locale: str, autocomplete: Autocomplete) -> list[Json]:
    before, space, word = text.rpartition(" ")
    try:
        line = Line.read(world, before)
    except LineError:
        return [
            _offer(typed, typed + " ", localized(command, "description", locale))
            for typed, _, command in commands(world)
            if text.lower().lstrip("/") in typed
        ]
    named, stem = line.named(word)
    head = before + space + word.removesuffix(stem)
    option = named or line.open_text or (None if line.values else next(iter(line.options), None))
    offers = []
    if option and option.get("autocomplete"):
        earlier = str(line.values.get(option["name"], ""))
        line.values[option["name"]] = f"{earlier} {stem}" if earlier else stem
        head = head.rstrip().removesuffix(earlier) if earlier else head
        found = await autocomplete(line.data(focused=option["name"]))
        offers = [_offer(choice["name"], f"{head}{choice['value']}") for choice in found]
    elif option:
        offers = [
            _offer(localized(entry, "name", locale), f"{head}{typed} ")
            for typed, _, entry in choices(world, option) or ()
            if any(stem.lower() in spelling for spelling in (typed, *names(entry)))
        ]
    return offers if named else offers + _option_names(line, head, word, locale)


def _option_names(line: Line, head: str, word: str, locale: str) -> list[Json]:
    return [
        _offer(f"{name}:", f"{head}{name}:", localized(option, "description", locale))
        for option in line.unfilled
        if (name := localized(option, "name", locale)).startswith(word.lower())
        and option["type"] != Kind.attachment.value
    ]
