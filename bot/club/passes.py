"""Links to the touch board: signed, expiring, and good for one game and its rematches."""

import hmac
import re
import secrets
from base64 import urlsafe_b64encode
from collections.abc import Callable
from typing import NamedTuple

from bot.club.common import DAY, Refusal
from bot.runtime.events import Event
from data import meta, passes
from data.games.state import GameInfo
from data.passes import Pass
from data.store import Store

VALID_DAYS = 7
SIGNATURE_BYTES = 18
# What lets anybody watch, and then, for a player, what gives them their seat.
TOKEN = re.compile(r"([0-9a-f]{1,12})-([0-9a-f]{1,12})-([\w-]{24})(?:\.([\w-]{24}))?", re.ASCII)


class Admission(NamedTuple):
    of: Pass
    seated: bool

    @property
    def player_id(self) -> int | None:
        return self.of.user_id if self.seated else None


class Passes:
    def __init__(self, store: Store, date: Callable[[], float]) -> None:
        self.revoked: Event[int] = Event()  # with the series in which a pass was
        self._store = store
        self._date = date
        self._key = b""

    async def load(self) -> None:
        if not (key := meta.get(self._store.read, "link_key")):
            key = secrets.token_hex()
            await self._store.write(meta.put, "link_key", key)
        self._key = bytes.fromhex(key)

    def sign(self, text: str) -> str:
        digest = hmac.digest(self._key, text.encode(), "sha256")
        return urlsafe_b64encode(digest[:SIGNATURE_BYTES]).decode()

    def _seat_signature(self, of: Pass) -> str:
        return self.sign(f"seat {of.id} {of.series} {of.user_id} {of.expires}")

    async def issue(self, game: GameInfo, user_id: int) -> str:
        """A new token, which revokes that person's last. It is a seat only for a player."""
        now = self._date()
        wanted = Pass(game.series_id, user_id, int(now) + VALID_DAYS * DAY)
        given = await self._store.write(passes.replace, wanted, now)
        self.revoked.emit(given.series)
        name = f"{given.id:x}-{given.expires:x}"
        seat = f".{self._seat_signature(given)}" if game.color_of(user_id) else ""
        return f"{name}-{self.sign(f'watch {name}')}{seat}"

    def held(self, game: GameInfo, user_id: int | None) -> bool:
        return passes.held(self._store.read, game.series_id, user_id, self._date())

    def admit(self, token: str) -> Admission:
        parts = TOKEN.fullmatch(token)
        if not parts or not hmac.compare_digest(
            parts[3], self.sign(f"watch {parts[1]}-{parts[2]}")
        ):
            raise Refusal("link-invalid")
        found = self._standing(int(parts[1], 16), int(parts[2], 16))
        if parts[4] and not hmac.compare_digest(parts[4], self._seat_signature(found)):
            raise Refusal("link-invalid")
        return Admission(found, seated=bool(parts[4]))

    def require_valid(self, admission: Admission) -> None:
        self._standing(admission.of.id, admission.of.expires)

    def _standing(self, pass_id: int, expires: int) -> Pass:
        if expires <= self._date():
            raise Refusal("link-expired")
        found = passes.get(self._store.read, pass_id)
        # After a backup is restored, an id can be given out again.
        if not found or found.expires != expires:
            raise Refusal("link-revoked")
        return found
