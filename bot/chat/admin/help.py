"""`/dames rules`, `/dames help`, and the pages that it leads to."""

from bot.chat import installs
from bot.chat.core import Chat
from bot.chat.kit import phrases
from bot.chat.kit.call import Call
from bot.chat.kit.commands import command, on
from bot.chat.kit.options import VariantName
from bot.chat.kit.post import Control, Post, lines
from bot.chat.kit.taps import Tap, option
from bot.club.games.service import Games
from bot.club.servers import ERASED_AFTER_DAYS
from bot.locales import Words
from engine import Game

TOPICS = ("play", "during", "improve", "teach", "record", "club")


class Privacy(Tap, action="privacy"):
    pass


class Topic(Tap, action="help"):
    name: str | None = None


def _topics(words: Words) -> list[Control]:
    return [
        Topic().menu(words("help-more"), [option(words(f"topic-{name}"), name) for name in TOPICS])
    ]


class HelpCommands:
    def __init__(self, chat: Chat, games: Games) -> None:
        self._servers = chat.servers
        self._games = games
        self._cpu = chat.cpu

    async def _at_hand(self, call: Call) -> Game:
        """The position that an example must be legal in."""
        if state := await self._games.playing_in(call.place):
            return state.game
        return Game.start(self._servers.variant(call.place, None))

    @command()
    async def rules(self, call: Call, variant: VariantName | None = None) -> None:
        await call.reply_privately(rules(call.words, self._servers.variant(call.place, variant)))

    @command()
    async def help(self, call: Call) -> None:
        words, application = call.words, call.interaction.client.application
        # The host gives their own page's address in Discord's developer portal.
        address = application.privacy_policy_url if application else None
        game = await self._at_hand(call)
        move, *_ = await self._cpu.attempt(call.player.id, lambda: game.legal_moves)
        start, end = map(game.variant.label, (move.path[0], move.path[-1]))
        helping = words("help", example=game.variant.write(move), start=start, end=end)
        link = installs.account_link(call.interaction.application_id)
        anywhere = (
            words("help-anywhere", link=link) if installs.open_to_users(application) else None
        )
        text = lines(helping, anywhere, address and words("help-privacy", address=address))
        await call.reply_privately(
            Post(text, [_topics(words), [Privacy().button(words("button-privacy"))]])
        )

    @on(Topic)
    async def topic(self, call: Call, tap: Topic) -> None:
        words = call.words
        text = lines("### " + words(f"topic-{tap.name}"), words(f"help-{tap.name}"))
        await call.update(Post(text, [_topics(words)]))

    @on(Privacy)
    async def privacy(self, call: Call, tap: Privacy) -> None:
        await call.reply_privately(Post(call.words("privacy", days=ERASED_AFTER_DAYS)))


def rules(words: Words, variant: str) -> Post:
    game = Game.start(variant)
    example = game.variant.write(game.legal_moves[0])
    text = lines(
        "### " + words(f"variant-{variant}"),
        words("rules-start", size=game.variant.board.size, men=game.variant.men, side=game.turn),
        words(f"rules-{variant}"),
        words("rules-notation", example=example),
    )
    return Post(text, uploads=[phrases.picture(words, game)])
