"""Open board: a private link to the game's page."""

from bot.chat.features.web.links import address
from bot.chat.features.web.taps import OpenBoard
from bot.chat.kit.call import Call
from bot.chat.kit.commands import on
from bot.chat.kit.post import Post, lines
from bot.chat.kit.taps import link_button
from bot.club.common import Refusal
from bot.club.games.keeper import Games
from bot.club.passes import VALID_DAYS, Passes


class WebCommands:
    def __init__(self, games: Games, passes: Passes, url: str | None) -> None:
        self._games = games
        self._passes = passes
        self._url = url

    @on(OpenBoard)
    async def open_board(self, call: Call, tap: OpenBoard) -> None:
        if not self._url:
            raise Refusal("web-off")
        state, words = self._games.visible(call.place, tap.game_id), call.words
        token = await self._passes.issue(state, call.player.id)
        link = address(self._url, words, token)
        role = "seat" if state.color_of(call.player.id) else "watch"
        caveat = words("link-guest") if call.place.guest and role == "seat" else None
        terms = "-# " + words("link-terms", days=VALID_DAYS)
        text = lines(words(f"link-{role}", link=link), caveat, terms)
        await call.whisper(Post(text, [[link_button(words(f"button-{role}"), link)]]))
