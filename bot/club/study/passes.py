"""Links to an analysis board, a puzzle or a drill on the touch board. Each is one person's."""

import hmac
import re
from collections.abc import Callable

from bot.club.common import DAY, Refusal
from bot.club.passes import VALID_DAYS, Passes
from data import study_passes
from data.games.state import Place, Player
from data.store import Store
from data.study_passes import StudyPass

PREFIX = "s"  # a game's token starts with a hexadecimal digit
TOKEN = re.compile(rf"{PREFIX}([0-9a-f]{{1,12}})-([0-9a-f]{{1,12}})\.([\w-]{{24}})", re.ASCII)


class StudyPasses:
    def __init__(self, store: Store, signer: Passes, date: Callable[[], float]) -> None:
        self._store = store
        self._signer = signer
        self._date = date

    def _signature(self, pass_id: int, expires: int) -> str:
        return self._signer.sign(f"study {pass_id} {expires}")

    async def issue(self, place: Place, player: Player, kind: str, subject: object) -> str:
        """Every message about a subject carries its link, so one that is still fresh is reused."""
        now = self._date()
        wanted = StudyPass(
            player.id,
            player.name,
            **place._asdict(),
            kind=kind,
            subject=str(subject),
            expires=int(now) + VALID_DAYS * DAY,
        )
        given = study_passes.alike(self._store.read, wanted, wanted.expires - DAY)
        given = given or await self._store.write(study_passes.add, wanted)
        return f"{PREFIX}{given.id:x}-{given.expires:x}.{self._signature(given.id, given.expires)}"

    def admit(self, token: str) -> StudyPass:
        if not (parts := TOKEN.fullmatch(token)):
            raise Refusal("study-link-invalid")
        pass_id, expires = int(parts[1], 16), int(parts[2], 16)
        if not hmac.compare_digest(parts[3], self._signature(pass_id, expires)):
            raise Refusal("study-link-invalid")
        found = study_passes.get(self._store.read, pass_id)
        if not found or found.expires != expires or expires <= self._date():
            raise Refusal("study-link-expired")
        return found

    async def point(self, held: StudyPass, kind: str, subject: object) -> None:
        """Its page has gone on to something else, and a reload must too."""
        await self._store.write(study_passes.point, held.id, kind, str(subject))
