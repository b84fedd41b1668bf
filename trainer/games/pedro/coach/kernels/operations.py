"""What Pedro's kernels are built from: vector operations and random numbers."""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils

from trainer.coaching.bits import count, lowest, operation
from trainer.coaching.compiling import kernel
from trainer.games.pedro.coach.kernels.masks import WIDTH, Array

_I32, _I64 = ir.IntType(32), ir.IntType(64)
_ROW, _WIDE_ROW = ir.VectorType(ir.IntType(16), WIDTH), ir.VectorType(_I32, WIDTH)


def _row(context: Any, build: Any, signature: Any, args: Any, array: int, row: Any) -> Any:
    data = context.make_array(signature.args[array])(context, build, args[array]).data
    return build.bitcast(build.gep(data, [build.mul(row, _I64(WIDTH))]), _ROW.as_pointer())


@operation
def sum_rows(_: Any, total: Any, weights: Any, rows: Any) -> Any:
    """`total[:] = weights[list(rows)].sum(0)` on int16, as whole vectors."""

    def emit(context: Any, build: Any, signature: Any, args: Any) -> Any:
        found = _ROW(None)
        for row in cgutils.unpack_tuple(build, args[2]):
            pointer = _row(context, build, signature, args, 1, row)
            found = build.add(found, build.load(pointer, align=2))
        build.store(found, _row(context, build, signature, args, 0, _I64(0)), align=2)
        return _I64(0)

    return types.int64(total, weights, types.UniTuple(types.int64, len(rows))), emit


@operation
def dot_rows(_: Any, total: Any, weights: Any, first: Any, second: Any) -> Any:
    """`maximum(total, 0) @ (weights[first] + weights[second])` on int16, as whole vectors."""

    def emit(context: Any, build: Any, signature: Any, args: Any) -> Any:
        units, one, other = (
            build.load(_row(context, build, signature, args, array, row), align=2)
            for array, row in ((0, _I64(0)), (1, args[2]), (1, args[3]))
        )
        units = build.select(build.icmp_signed(">", units, _ROW(None)), units, _ROW(None))
        wide = [build.sext(vector, _WIDE_ROW) for vector in (units, build.add(one, other))]
        add_up = cgutils.get_or_insert_function(
            build.module, ir.FunctionType(_I32, [_WIDE_ROW]), f"llvm.vector.reduce.add.v{WIDTH}i32"
        )
        return build.sext(build.call(add_up, [build.mul(*wide)]), _I64)

    return types.int64(total, weights, types.int64, types.int64), emit


@kernel
def random_bits(rng: Array) -> int:
    """31 random bits: the top of Knuth's 64-bit linear congruential generator."""
    rng[0] = rng[0] * 6364136223846793005 + 1442695040888963407
    bits: int = (rng[0] >> 33) & 0x7FFFFFFF
    return bits


@kernel
def below(rng: Array, limit: int) -> int:
    return (random_bits(rng) * limit) >> 31


@kernel
def uniform(rng: Array) -> float:
    return random_bits(rng) / 2147483648.0


@kernel
def any_of(rng: Array, mask: int) -> int:
    """The place of a random bit of a mask that has one."""
    for _ in range(below(rng, count(mask))):
        mask &= mask - 1
    return lowest(mask)
