"""Options that several commands take."""

from typing import Annotated

from bot.commands.registry import OneOf
from engine.variants import VARIANTS

VariantName = Annotated[str, OneOf("variant", VARIANTS)]
Side = Annotated[str, OneOf("color", ("white", "black", "random"))]
