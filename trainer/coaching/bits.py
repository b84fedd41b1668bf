"""Counts and finds the bits of a mask of cards, each in one instruction. Only for kernels."""

from collections.abc import Callable
from typing import Any, cast

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic


def operation(typer: Callable[..., Any]) -> Callable[..., int]:
    """Declares a function that is written in LLVM's instructions."""
    return cast(Callable[..., int], intrinsic(typer))


@operation
def count(_: Any, mask: Any) -> Any:
    return types.int64(types.int64), lambda _c, build, _s, args: build.ctpop(args[0])


@operation
def lowest(_: Any, mask: Any) -> Any:
    """The place of the lowest bit; 64 for an empty mask."""
    return types.int64(types.int64), lambda _c, b, _s, args: b.cttz(args[0], cgutils.false_bit)


@operation
def highest(_: Any, mask: Any) -> Any:
    """The place of the highest bit; -1 for an empty mask."""

    def emit(_c: Any, build: Any, _s: Any, args: Any) -> Any:
        return build.sub(ir.IntType(64)(63), build.ctlz(args[0], cgutils.false_bit))

    return types.int64(types.int64), emit
