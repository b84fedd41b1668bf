"""What the kernels are built from: the decorator, bit and vector operations, random numbers."""

from collections.abc import Callable
from typing import Any, cast

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from trainer.games.kernels import Function, compiled
from trainer.games.pedro.coach.masks import WIDTH, Array

_I32, _I64 = ir.IntType(32), ir.IntType(64)
_ROW, _WIDE_ROW = ir.VectorType(ir.IntType(16), WIDTH), ir.VectorType(_I32, WIDTH)


def kernel(function: Function) -> Function:
    """Kernels allocate nothing, so they do without reference counts and share no state."""
    return compiled(function, _nrt=False, no_cfunc_wrapper=True)


def inlined(function: Function) -> Function:
    """A kernel for an innermost loop, where a call would cost as much as its work."""
    return compiled(function, _nrt=False, no_cfunc_wrapper=True, forceinline=True)


def _operation(typer: Callable[..., Any]) -> Callable[..., int]:
    return cast(Callable[..., int], intrinsic(typer))


@_operation
def count(_: Any, mask: Any) -> Any:
    return types.int64(types.int64), lambda _c, build, _s, args: build.ctpop(args[0])


@_operation
def lowest(_: Any, mask: Any) -> Any:
    """The place of the lowest bit; 64 for an empty mask."""
    return types.int64(types.int64), lambda _c, b, _s, args: b.cttz(args[0], cgutils.false_bit)


@_operation
def highest(_: Any, mask: Any) -> Any:
    """The place of the highest bit; -1 for an empty mask."""

    def emit(_c: Any, build: Any, _s: Any, args: Any) -> Any:
        return build.sub(_I64(63), build.ctlz(args[0], cgutils.false_bit))

    return types.int64(types.int64), emit


def _row(context: Any, build: Any, signature: Any, args: Any, array: int, row: Any) -> Any:
    data = context.make_array(signature.args[array])(context, build, args[array]).data
    return build.bitcast(build.gep(data, [build.mul(row, _I64(WIDTH))]), _ROW.as_pointer())


@_operation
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


@_operation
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
