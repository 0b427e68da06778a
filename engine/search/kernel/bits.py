"""Bitboards of one or two words, and the processor's instructions for them.

numba has no 128-bit integer, which a 12x12 board needs. LLVM has, so it only takes a name.
"""

import operator
from collections.abc import Callable
from typing import Any, cast

from llvmlite import ir
from numba import boolean, int64, types, void
from numba.core.typeconv import Conversion
from numba.core.typing.templates import AbstractTemplate, infer_global
from numba.extending import intrinsic, lower_builtin, lower_cast, models, register_model

PLAIN = (types.Integer, types.Boolean)


class Wide(types.Type):  # type: ignore[misc]
    """numba's type for a 128-bit integer. A plain integer that is mixed with it is widened."""

    def can_convert_from(self, context: Any, other: Any) -> Any:
        return Conversion.safe if isinstance(other, PLAIN) else None

    def unify(self, context: Any, other: Any) -> Any:
        return self if isinstance(other, PLAIN) else None


WIDE, I128, I64 = Wide("int128"), ir.IntType(128), ir.IntType(64)
register_model(Wide)(lambda manager, kind: models.PrimitiveModel(manager, kind, I128))
for plain in PLAIN:
    lower_cast(plain, Wide)(lambda context, builder, source, _, value: builder.zext(value, I128))


def _define(functions: tuple[Any, ...], result: Any, arity: int, emit: Callable[..., Any]) -> None:
    class Typing(AbstractTemplate):  # type: ignore[misc]
        def generic(self, arguments: tuple[Any, ...], keywords: Any) -> Any:
            return result(*[WIDE] * arity) if WIDE in arguments else None

    for function in functions:
        infer_global(function)(Typing)
        lower_builtin(function, *[Wide] * arity)(lambda _, builder, __, of: emit(builder, *of))


_define((operator.and_, operator.iand), WIDE, 2, ir.IRBuilder.and_)
_define((operator.or_, operator.ior), WIDE, 2, ir.IRBuilder.or_)
_define((operator.xor, operator.ixor), WIDE, 2, ir.IRBuilder.xor)
_define((operator.lshift,), WIDE, 2, ir.IRBuilder.shl)
_define((operator.rshift,), WIDE, 2, ir.IRBuilder.lshr)
_define((operator.neg,), WIDE, 1, ir.IRBuilder.neg)
_define((operator.invert,), WIDE, 1, ir.IRBuilder.not_)
_define((operator.eq,), boolean, 2, lambda builder, a, b: builder.icmp_unsigned("==", a, b))
_define((bool,), boolean, 1, lambda builder, a: builder.icmp_unsigned("!=", a, I128(0)))
_define((operator.not_,), boolean, 1, lambda builder, a: builder.icmp_unsigned("==", a, I128(0)))


def instruction(typed: Callable[..., Any]) -> Callable[..., Any]:
    """Make a numba intrinsic.

    `typed` takes the arguments' types, and returns a signature and what emits the code.
    """
    return cast(Callable[..., Any], intrinsic(typed))


def _unary(emit: Callable[[Any, Any], Any], result: Any = None) -> Callable[[int], int]:
    def typed(typing: Any, bits: Any) -> Any:
        return (result or bits)(bits), lambda _, builder, __, values: emit(builder, values[0])

    return instruction(typed)


def _fold(builder: Any, bits: Any) -> Any:
    if bits.type == I64:
        return bits
    high = builder.trunc(builder.lshr(bits, I128(64)), I64)
    return builder.add(builder.trunc(bits, I64), builder.mul(high, I64(0x2545F4914F6CDD1D)))


count = _unary(lambda builder, bits: builder.trunc(builder.ctpop(bits), I64), int64)
lowest = _unary(
    lambda builder, bits: builder.trunc(builder.cttz(bits, ir.IntType(1)(1)), I64), int64
)
reverse = _unary(lambda builder, bits: builder.bitreverse(bits))
one = _unary(lambda builder, bits: bits.type(1))  # as wide as its argument
fold = _unary(_fold, int64)  # into one word, for a key


@instruction
def rotate(typing: Any, bits: Any, places: Any) -> Any:
    """Rotate bits leftward, or rightward by a negative amount."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        word = values[0].type
        kind = ir.FunctionType(word, [word] * 3)
        function = builder.module.declare_intrinsic("llvm.fshl", [word], kind)
        return builder.call(function, [values[0], values[0], builder.sext(values[1], word)])

    return bits(bits, int64), emit


def address(context: Any, builder: Any, field: Any, values: Any, kind: Any) -> Any:
    """The address of an element of a record's array, read as an array of `kind`."""
    first = context.make_array(field)(context, builder, values[0]).data
    return builder.gep(builder.bitcast(first, kind.as_pointer()), [values[1]])


def _held_in(field: Any) -> Any:
    return WIDE if field.shape[-1] > 1 else int64


@instruction
def get(typing: Any, field: Any, index: Any) -> Any:
    """A bitboard from a record's array, whose last dimension is the words of one."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        kind = context.get_value_type(signature.return_type)
        return builder.load(address(context, builder, field, values, kind), align=8)

    return _held_in(field)(field, int64), emit


@instruction
def put(typing: Any, field: Any, index: Any, bits: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> None:
        builder.store(values[2], address(context, builder, field, values, values[2].type), align=8)

    return void(field, int64, _held_in(field)), emit


@instruction
def peek(typing: Any, location: Any) -> Any:
    """The signed byte at an address."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        byte = builder.load(builder.inttoptr(values[0], ir.IntType(8).as_pointer()))
        return builder.sext(byte, I64)

    return int64(int64), emit


@instruction
def prefetch(typing: Any, field: Any, index: Any) -> Any:
    """Start fetching a word of a record's array from memory, without waiting for it."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> None:
        place, small = address(context, builder, field, values, I64), ir.IntType(32)
        kind = ir.FunctionType(ir.VoidType(), [place.type, small, small, small])
        function = builder.module.declare_intrinsic("llvm.prefetch.p0", (), kind)
        builder.call(function, [place, small(0), small(3), small(1)])  # data, to read, and keep

    return void(field, int64), emit
