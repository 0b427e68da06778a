"""The button that opens an analysis board, a puzzle or a drill on the touch board."""

from bot.chat.kit.call import Call
from bot.chat.kit.post import Control
from bot.chat.kit.taps import link_button
from bot.club.study.passes import StudyPasses
from bot.locales import Words


def address(url: str, words: Words, token: str) -> str:
    """A browser sends what follows the # to nobody. With no `lang`, it chooses the language."""
    return f"{url}{'?lang=fr' if words.language == 'fr' else ''}#{token}"


class Links:
    def __init__(self, passes: StudyPasses, url: str | None) -> None:
        self._passes = passes
        self._url = url

    async def to(self, call: Call, kind: str, subject: object) -> list[Control]:
        """For a private message only. Nothing if the touch board is off."""
        if not self._url:
            return []
        token = await self._passes.issue(call.place, call.player, kind, subject)
        return [link_button(call.words("button-open"), address(self._url, call.words, token))]
