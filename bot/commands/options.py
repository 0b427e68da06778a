"""Options that several commands take."""

from typing import Annotated

from bot.commands.registry import OneOf
from bot.locales import LANGUAGES
from bot.services.timing import CONTROLS
from engine.variants import VARIANTS

VariantName = Annotated[str, OneOf("variant", VARIANTS)]
Side = Annotated[str, OneOf("color", ("white", "black", "random"))]
TimeName = Annotated[str, OneOf("time", CONTROLS)]
Language = Annotated[str, OneOf("language", (*LANGUAGES, "auto"))]
