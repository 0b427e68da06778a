"""`/dames draw` and `/dames takeback`, and their buttons."""

from bot.services import offers, play
from bot.services.common import Shown
from bot.ui import challenges as ui
from bot.ui.call import Call
from bot.ui.post import Post, literal
from data.offers import Offer


async def draw(call: Call) -> None:
    await _ask(call, offers.DRAW)


async def takeback(call: Call) -> None:
    await _ask(call, offers.TAKEBACK)


async def tap_offer(kind: str, call: Call, game_id: str, revision: str) -> None:
    await _ask(call, kind, Shown(int(game_id), int(revision)))


async def _ask(call: Call, kind: str, shown: Shown | None = None) -> None:
    made = await offers.make(call.core, call.place, call.player, kind, shown)
    if isinstance(made, Offer):
        row = (await play.stored(call.core, call.place, made.game_id)).row
        await call.reply(ui.proposal(await call.publisher.words(row), row, made))
    else:
        await call.publisher.board(made, call)


async def answer(call: Call, game_id: str, revision: str, color: str, kind: str, said: str) -> None:
    offer = Offer(int(game_id), color, kind, int(revision))
    match = await offers.answer(call.core, call.place, call.player, offer, yes=said == "yes")
    words = await call.publisher.words(match.row)
    await call.update(Post(words(f"{kind}-{said}", player=literal(call.player.name))))
    if said == "yes":
        await call.publisher.board(match, call)
