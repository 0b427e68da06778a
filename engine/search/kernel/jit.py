"""The numba decorator, and the processor's bit instructions."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from numba.extending import intrinsic

from engine.search import cache

Function = TypeVar("Function", bound=Callable[..., Any])


def compiled(*argument_types: object, inline: bool = False) -> Callable[[Function], Function]:
    """A recursive function must give its argument types, or numba cannot cache it."""

    def decorate(function: Function) -> Function:
        signature = [numba.int64(*argument_types)] if argument_types else []
        options = {"nogil": True, "cache": True, "error_model": "numpy", "forceinline": inline}
        usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(cache.folder())
        try:
            return cast(Function, numba.njit(*signature, **options)(function))
        finally:
            numba.config.CACHE_DIR = usual

    return decorate


INT = numba.int64
type_of = numba.from_dtype


def _unary(emit: Callable[[Any, Any, Any], Any]) -> Callable[[int], int]:
    def typed(typing: Any, bits: Any) -> Any:
        return INT(INT), lambda context, builder, _, values: emit(context, builder, values[0])

    return cast(Callable[[int], int], intrinsic(typed))


def _rotate(typing: Any, bits: Any, places: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        word = values[0].type
        kind = numba.core.cgutils.ir.FunctionType(word, [word] * 3)
        function = builder.module.declare_intrinsic("llvm.fshl", [word], kind)
        return builder.call(function, [values[0], values[0], values[1]])

    return INT(INT, INT), emit


count = _unary(lambda context, builder, bits: builder.ctpop(bits))
lowest = _unary(
    lambda context, builder, bits: builder.cttz(bits, context.get_constant(numba.boolean, True))
)
reverse = _unary(lambda context, builder, bits: builder.bitreverse(bits))
# Leftward, or rightward by a negative amount. What wraps round lands on no square.
rotate = cast(Callable[[int, int], int], intrinsic(_rotate))
