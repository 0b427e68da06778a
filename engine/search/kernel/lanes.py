"""The network's arithmetic, a whole layer at a time. LLVM fits it to any processor's vectors.

It is all in integers, so that every machine gives the same score.
"""

from functools import reduce
from typing import Any

from llvmlite import ir
from numba import int64, types, void
from numba.extending import models, register_model

from engine.search.kernel.bits import I64, address, instruction
from engine.search.kernel.layout import FIRST, FULL, HIDDEN_SHIFT, PRODUCT_SHIFT, SECOND

I16, I32 = ir.IntType(16), ir.IntType(32)
CHAINS = 4  # sums kept apart, so that one need not wait for another


class Sums(types.Type):  # type: ignore[misc]
    """The first layer, held in registers."""


SUMS, ROW = Sums("sums"), ir.VectorType(I16, FIRST)
register_model(Sums)(lambda manager, kind: models.PrimitiveModel(manager, kind, ROW))


def _pick(builder: Any, vector: Any, lanes: Any) -> Any:
    return builder.shuffle_vector(vector, vector, ir.VectorType(I32, len(lanes))(list(lanes)))


def _spread(builder: Any, value: Any, lanes: int) -> Any:
    alone = builder.insert_element(ir.VectorType(value.type, 1)(None), value, I32(0))
    return _pick(builder, alone, [0] * lanes)


def _call(builder: Any, name: str, result: Any, *layers: Any) -> Any:
    kind = ir.FunctionType(result, [layer.type for layer in layers])
    return builder.call(
        builder.module.declare_intrinsic(f"llvm.{name}.v{SECOND}i32", (), kind), layers
    )


def _bound(builder: Any, vector: Any, comparison: str, limit: int) -> Any:
    limits = vector.type(limit)
    return builder.select(builder.icmp_signed(comparison, vector, limits), vector, limits)


@instruction
def load(typing: Any, field: Any, row: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.load(address(context, builder, field, values, ROW), align=2)

    return SUMS(field, int64), emit


@instruction
def store(typing: Any, field: Any, row: Any, sums: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> None:
        builder.store(values[2], address(context, builder, field, values, ROW), align=2)

    return void(field, int64, SUMS), emit


@instruction
def add(typing: Any, sums: Any, row: Any, times: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        factor = _spread(builder, builder.trunc(values[2], I16), FIRST)
        return builder.add(values[0], builder.mul(values[1], factor))

    return SUMS(SUMS, SUMS, int64), emit


def _products(builder: Any, sums: Any) -> Any:
    clipped = _bound(builder, _bound(builder, sums, ">", 0), "<", FULL)
    low, high = (_pick(builder, clipped, range(at, at + FIRST // 2)) for at in (0, FIRST // 2))
    return builder.lshr(builder.mul(low, high), low.type(PRODUCT_SHIFT))


def _weigh(builder: Any, pair: Any, weights: Any) -> Any:
    """Two inputs times their weights, in the shape that x86 does in one instruction."""
    both = builder.bitcast(_spread(builder, pair, SECOND), weights.type)
    wide = ir.VectorType(I32, 2 * SECOND)
    terms = builder.mul(builder.sext(both, wide), builder.sext(weights, wide))
    return builder.add(*(_pick(builder, terms, range(odd, 2 * SECOND, 2)) for odd in (0, 1)))


@instruction
def finish(typing: Any, sums: Any, scratch: Any, second: Any, last: Any) -> Any:
    """Run the layers after the first, and return the network's output.

    `last` holds the second one's biases, then the output's weights.
    """

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        def at(argument: int, index: int, kind: Any) -> Any:
            place = (values[argument], I64(index))
            return address(context, builder, signature.args[argument], place, kind)

        products, layer = _products(builder, values[0]), ir.VectorType(I32, SECOND)
        builder.store(products, at(1, 0, products.type), align=2)
        # A pair is spread faster from memory, and this keeps LLVM from holding it in a register.
        builder.asm(ir.FunctionType(ir.VoidType(), []), "", "~{memory}", [], True)
        chains = [builder.load(at(3, 0, layer), align=4), *[layer(0)] * (CHAINS - 1)]
        for pair in range(FIRST // 4):
            weights = builder.load(at(2, pair, ir.VectorType(I16, 2 * SECOND)), align=2)
            weighed = _weigh(builder, builder.load(at(1, pair, I32), align=2), weights)
            chains.append(builder.add(chains.pop(0), weighed))
        # With a plain sum here, LLVM would join the chains into one again.
        total = reduce(lambda *two: _call(builder, "sadd.sat", layer, *two), chains)
        hidden = builder.ashr(_bound(builder, total, ">", 0), layer(HIDDEN_SHIFT))
        terms = builder.mul(hidden, builder.load(at(3, 1, layer), align=4))
        return builder.sext(_call(builder, "vector.reduce.add", I32, terms), I64)

    return int64(SUMS, scratch, second, last), emit
