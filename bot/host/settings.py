"""Settings, from the environment and then from `.env`. `.env.example` documents each."""

import os
import re
from dataclasses import dataclass, field
from functools import cached_property
from io import StringIO
from pathlib import Path

from dotenv.parser import parse_stream
from yarl import URL

from bot.web.address import LOOPBACK, USUAL_PORT, Address
from engine.search import tables
from engine.text import decode

FILES = (".env", ".env.txt")  # Notepad adds .txt unasked
QUOTES = "\"'“”‘’«» \t\u00a0\u200b"
LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR")
EXIT_SETUP = 78  # EX_CONFIG: starting again will not help
EXIT_TRY_AGAIN = 75  # EX_TEMPFAIL


class HostError(Exception):
    """Something for the host to mend. The message says how; no traceback is shown."""

    def __init__(self, message: str, status: int = EXIT_SETUP) -> None:
        super().__init__(message)
        self.status = status


@dataclass(frozen=True)
class Settings:
    token: str = field(default="", repr=False)
    database: Path = Path("dames.db")
    log_level: str | None = None
    cache: Path | None = None
    computer: bool = True
    endgames: bool = True
    web: Address | None = None

    @classmethod
    def load(cls) -> "Settings":
        values = _file_values() | {name: text for name, text in os.environ.items() if text}

        def setting(name: str) -> str:
            return values.get(name, "").strip(QUOTES)

        return cls(
            token=_token(setting("DISCORD_TOKEN")),
            database=_path(setting("DAMES_DATABASE")) or cls.database,
            cache=_path(setting("DAMES_CACHE")),
            computer=_switch("DAMES_COMPUTER", setting("DAMES_COMPUTER").lower()),
            endgames=_switch("DAMES_ENDGAMES", setting("DAMES_ENDGAMES").lower()),
            log_level=_log_level(setting("DAMES_LOG_LEVEL").upper()),
            web=_address(*(setting(f"DAMES_WEB_{part}") for part in ("URL", "HOST", "PORT"))),
        )

    @cached_property
    def tables(self) -> Path | None:
        """The folder of the endgame tables; None if they or the computer are turned off."""
        return tables.usual_folder(self.cache) if self.computer and self.endgames else None

    def require_token(self) -> str:
        if not self.token:
            raise HostError(
                "No Discord token is set.\n"
                "1. Open https://discord.com/developers/applications, then your application.\n"
                "2. Under Bot, press Reset Token and copy it.\n"
                "3. Write DISCORD_TOKEN=<the token> in a file named .env, in this folder.\n"
                "To try Dames without one, run: dames demo"
            )
        return self.token


def _file_values() -> dict[str, str]:
    file = next((Path(name) for name in FILES if Path(name).is_file()), None)
    try:
        text = decode(file.read_bytes()) if file else ""
    except OSError as error:
        raise HostError(f"Cannot read {file}: {error.strerror}.") from error
    if text is None:
        raise HostError(f"Cannot read {file} as text. Save it again, as UTF-8.")
    values = {}
    for line in parse_stream(StringIO(text)):
        if line.error or (line.key and line.value is None):
            # The line itself is not shown: it may hold the token.
            before, _, _ = line.original.string.partition(line.original.string.strip())
            number = line.original.line + before.count("\n")
            raise HostError(f"Line {number} of {file} is not of the form NAME=value.")
        if line.key and line.value:
            values[line.key.upper()] = line.value
    return values


def _token(text: str) -> str:
    token = re.sub(r"(?i)^bot\s+", "", text).strip(QUOTES)
    if not re.fullmatch(r"[\w.\-]*", token, re.ASCII):
        raise HostError("DISCORD_TOKEN holds characters that no token has. Copy it again, alone.")
    return token


def _path(text: str) -> Path | None:
    if not text.isprintable():  # inside double quotes, the \n of C:\new is a line break
        raise HostError("Write a path without double quotes, or with / in place of \\.")
    try:
        return Path(text).expanduser() if text else None
    except RuntimeError:
        raise HostError(f"There is no home folder for {text}. Did you mean ~/ ?") from None


def _address(public: str, host: str, port: str) -> Address | None:
    if not public:
        return None
    url = _web_url(public)
    if port and not (port.isascii() and port.isdigit() and len(port) < 6 and 0 < int(port) < 2**16):
        raise HostError("DAMES_WEB_PORT must be a number from 1 to 65535.")
    # With no proxy in front, the port that players use is the one to listen on.
    direct = url.explicit_port if url.scheme == "http" else None
    return Address(url, host or LOOPBACK, int(port) if port else direct or USUAL_PORT)


def _web_url(text: str) -> URL:
    example = "such as https://example.org/dames/"
    try:
        url = URL(text)
        whole = url.scheme in ("http", "https") and url.host and url.port
    except ValueError:
        whole = False
    if not whole or re.search(r"[\s<>]", text):
        raise HostError(f"DAMES_WEB_URL must be a whole address with its https://, {example}")
    if url.query_string or url.fragment or url.user is not None:
        raise HostError(f"DAMES_WEB_URL must have no ?, # or password in it, {example}")
    if not re.fullmatch(r"[\w.~/-]*", url.path, re.ASCII):
        raise HostError("DAMES_WEB_URL's path may hold only letters, digits and . _ ~ - /")
    return url.with_path(url.path.rstrip("/") + "/")


def _switch(name: str, text: str) -> bool:
    if text not in ("", "on", "off"):
        raise HostError(f"{name} must be on or off.")
    return text != "off"


def _log_level(text: str) -> str | None:
    if text and text not in LOG_LEVELS:
        raise HostError(f"DAMES_LOG_LEVEL must be one of {', '.join(LOG_LEVELS)}.")
    return text or None
