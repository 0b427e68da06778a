"""What the demo page asks for: its files, the channel as one reader sees it, and their actions."""

import asyncio
from contextlib import suppress
from importlib.resources import files

from aiohttp import web
from discord import InteractionType

from bot.demo import places
from bot.demo.archive import RECENT
from bot.demo.command_line import CommandLine, LineError, member_command, tap
from bot.demo.server import StandIn
from bot.demo.suggestions import suggest
from bot.demo.world import Json
from bot.locales import LANGUAGES, words_in

STATIC = {"": "text/html", "page.css": "text/css", "page.js": "text/javascript",
          "markdown.js": "text/javascript", "menu.js": "text/javascript",
          "message.js": "text/javascript"}  # fmt: skip
LABELS = ("prompt", "send", "attach", "private", "thinking", "player", "offline")
LONG_POLL_SECONDS = 20


def _explained(error: LineError, language: str) -> str:
    words = words_in(language)
    text = words(error.key, word=error.word)
    offered = ", ".join(choice.name(language) for choice in error.offered)
    return f"{text} {words('demo-choices', choices=offered)}" if offered else text


class DemoPage:
    def __init__(self, stand_in: StandIn) -> None:
        self.world = stand_in.world
        self.gateway = stand_in.gateway
        self._version = 0
        self._changed = asyncio.Event()
        self.world.watchers.append(self._on_change)

    def routes(self) -> list[web.RouteDef]:
        return [
            *(web.get(f"/{name}", self.static) for name in STATIC),
            web.get("/page/state", self.state),
            web.post("/page/{action:command|suggest|tap|member}", self.act),
        ]

    def _on_change(self, message: Json) -> None:
        self._version += 1
        self._changed.set()
        self._changed = asyncio.Event()

    async def static(self, request: web.Request) -> web.Response:
        name = request.path.removeprefix("/")
        text = (files("bot.demo") / "static" / (name or "index.html")).read_text("utf-8")
        return web.Response(text=text, content_type=STATIC[name])

    def _viewer(self, request: web.Request) -> tuple[Json, str, str]:
        """Who is looking, at which channel, in which language."""
        who, channel, language = (request.query.get(k, "") for k in ("user", "channel", "language"))
        if who not in self.world.users or language not in LANGUAGES:
            raise web.HTTPBadRequest
        if channel == places.INBOX:
            channel = self.world.inbox(who)["id"]
        if channel not in self.world.channels or not places.admits(
            self.world.channels[channel], who
        ):
            raise web.HTTPBadRequest
        return self.world.users[who], channel, language

    async def state(self, request: web.Request) -> web.Response:
        who, channel, language = self._viewer(request)
        if request.query.get("seen") == str(self._version):
            with suppress(TimeoutError):
                await asyncio.wait_for(self._changed.wait(), LONG_POLL_SECONDS)
        messages = [
            message
            for message in self.world.messages.values()
            if message["channel_id"] == channel and message["reader"] in (None, who["id"])
        ]
        labels = {label: words_in(language)(f"demo-{label}") for label in LABELS}
        labels["welcome"] = words_in(language)(places.welcome(self.world, channel))
        state = {
            "version": self._version,
            "users": list(self.world.users.values()),
            "channels": places.listed(self.world, who["id"], words_in(language)),
            "messages": messages[-RECENT:],
            "labels": labels,
        }
        return web.json_response(state)

    async def act(self, request: web.Request) -> web.Response:
        who, channel, language = self._viewer(request)
        form = await request.post()
        text, action = str(form.get("text", "")), request.match_info["action"]

        async def ask(kind: InteractionType, data: Json, **extra: object) -> Json:
            extra["locale"] = "fr" if language == "fr" else "en-US"
            interaction = self.world.interaction(kind.value, who, channel, data, **extra)
            return await self.gateway.ask(interaction)

        async def autocomplete(data: Json) -> list[Json]:
            return list((await ask(InteractionType.autocomplete, data))["data"]["choices"])

        try:
            if action == "suggest":
                offers = await suggest(self.world, text, language, autocomplete)
                return web.json_response([o for o in offers if self._offered(channel, o["line"])])
            if action == "command":
                data = CommandLine.read(self.world, text).data(self._stored(form.get("file")))
                if not self._offered(channel, text):
                    raise LineError("demo-not-here", "/" + data["name"])
                await ask(InteractionType.application_command, data)
            elif action == "member" and text in self.world.users:
                await ask(InteractionType.application_command, member_command(self.world, text))
            elif message := self.world.messages.get(str(form.get("message"))):
                chosen = [str(value) for value in form.getall("value", ())]
                data = tap(self.world, message, text, chosen)
                await ask(InteractionType.component, data, message=message)
        except LineError as error:
            return web.json_response({"error": _explained(error, language)})
        except OSError:  # no socket, or no answer in time
            return web.json_response({"error": words_in(language)("demo-no-answer")})
        return web.json_response({})

    def _offered(self, channel: str, line: str) -> bool:
        names = {"/" + command["name"] for command in self.world.offered_in(channel)}
        return line.lower().split()[0] in names

    def _stored(self, upload: object) -> Json | None:
        if isinstance(upload, web.FileField):
            return self.world.add_file(upload.filename, upload.file.read())
        return None
