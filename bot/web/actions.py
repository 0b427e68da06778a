"""What a player does on the page: the same steps that the chat's commands take."""

from functools import partial

from bot.club.common import Refusal
from bot.club.games import offers, play
from bot.club.games.clocks import CONTROLS
from bot.club.games.play import MoveRefused
from bot.club.games.service import ChannelBusy, Games, Seen
from bot.club.games.solo import Solo
from bot.club.lobby.challenges import NoRoom
from bot.club.lobby.rematches import Rematches
from bot.club.passes import Passes
from bot.runtime.throttle import Throttle
from bot.web import frames
from bot.web.positions import Json, route
from data.games.state import GameState, OfferKind, Player


def _offer_kind(what: str) -> OfferKind:
    try:
        return OfferKind(what)
    except ValueError:
        raise frames.Malformed from None


class Actions:
    def __init__(
        self, games: Games, solo: Solo, rematches: Rematches, passes: Passes, throttle: Throttle
    ) -> None:
        self._games = games
        self._solo = solo
        self._rematches = rematches
        self._passes = passes
        self._throttle = throttle

    async def take(
        self, action: frames.Action, state: GameState, player_id: int | None
    ) -> Json | None:
        """Returns an answer for that page alone. What changes reaches every page as an event."""
        if player_id is None:
            raise Refusal("only-watching")
        if action.game != state.id:
            raise Refusal("old-game")
        self._throttle.spend(player_id)
        player = Player(player_id, state.seat(play.side(state, player_id)).name)
        seen = Seen(state.id, action.revision)
        match action:
            case frames.Play(move=text):
                await self._move(seen, player, text)
            case frames.Hint():
                move = await self._solo.hint(await self._solo.hintable(seen, player))
                return {"type": "hint", "revision": action.revision, "move": route(move)}
            case frames.Ask(what="rematch") | frames.Answer(what="rematch", yes=True):
                await self._rematch(state, player)
            case frames.Answer(what="rematch"):
                await self._rematches.refuse(state, player)
            case _:
                await self._step(action, state, player)
        return None

    async def _move(self, seen: Seen, player: Player, text: str) -> None:
        try:
            step = partial(play.move, player_id=player.id, wanted=text)
            state = await self._games.act(seen, player.id, step)
        except MoveRefused:
            raise Refusal("move-not-legal") from None
        self._throttle.charge(player.id, -1)  # fast play is no flood
        # A guest may have no way to post this turn, and closing the page must not stop a clock.
        at_risk = state.turn_board.guest and not (state.level or CONTROLS[state.time].daily)
        if at_risk and self._passes.held(state, state.mover.id):
            self._games.shown_on_page(state)

    async def _step(self, action: frames.Action, state: GameState, player: Player) -> None:
        # Only a takeback means something else once the opponent has moved.
        takeback = getattr(action, "what", None) == OfferKind.TAKEBACK
        seen = Seen(state.id, action.revision if takeback else None)
        match action:
            case frames.Ask(what=what):
                step = partial(offers.make, player_id=player.id, kind=_offer_kind(what))
            case frames.Answer(what=what, yes=yes):
                asked = offers.standing(state, play.side(state, player.id).other, _offer_kind(what))
                if not asked:
                    raise Refusal("offer-gone")
                step = partial(offers.answer, player_id=player.id, asked=asked, yes=yes)
            case frames.Abort():
                step = partial(play.abort, player=player, moderator=False)
            case _:
                step = partial(play.resign, player=player)
        await self._games.act(seen, player.id, step)

    async def _rematch(self, state: GameState, player: Player) -> None:
        if state.live:
            raise Refusal("rematch-too-early")
        try:
            await self._rematches.ask(state, state.boards[0].place, player)
        except (ChannelBusy, NoRoom):
            raise Refusal("rematch-no-room") from None
