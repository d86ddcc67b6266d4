"""Machine operations that Numba lacks: plain pointers, bit counts and 512-bit vectors.

A span is a pointer with a length and no reference count. It reads every integer as int64, which
keeps Numba from turning mixed signs into floats. With NUMBA_BOUNDSCHECK=1 each access is checked.
Vectors are generic LLVM ones, so LLVM picks whatever instructions the processor has.
"""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import config, types
from numba.core import cgutils
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

from wordsquares.search.kernel.layout import SIEVE_MEETINGS, SIEVE_SLOTS, VECTOR

# What these are depends on the compiler; to Python's type checker they are opaque.
Span = Any
Vector = Any
Record = Any

_WORD = ir.IntType(64)
_WORDS = ir.VectorType(_WORD, VECTOR)
_INDEX = ir.IntType(32)


class _SpanType(types.Type):
    def __init__(self, element: Any) -> None:
        self.element = element
        super().__init__(f"Span({element})")


class _VectorType(types.Type):
    def __init__(self) -> None:
        super().__init__("Vector")


@register_model(_SpanType)
class _SpanModel(models.StructModel):
    def __init__(self, manager: Any, kind: _SpanType) -> None:
        members = [("data", types.CPointer(kind.element)), ("size", types.int64)]
        super().__init__(manager, kind, members)


@register_model(_VectorType)
class _VectorModel(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: _VectorType) -> None:
        super().__init__(manager, kind, _WORDS)


_VECTOR = _VectorType()


def _check(context: Any, builder: Any, start: Any, count: Any, size: Any) -> None:
    if config.BOUNDSCHECK:
        outside = builder.or_(
            builder.icmp_unsigned(">", start, size),
            builder.icmp_unsigned(">", count, builder.sub(size, start)),
        )
        with cgutils.if_unlikely(builder, outside):
            context.call_conv.return_user_exc(builder, IndexError, ("outside a span",))


def _address(context: Any, builder: Any, whole: Any, index: Any, count: int) -> Any:
    _check(context, builder, index, _WORD(count), builder.extract_value(whole, 1))
    return builder.gep(builder.extract_value(whole, 0), [index], inbounds=True)


def _vector_address(context: Any, builder: Any, whole: Any, index: Any) -> Any:
    return builder.bitcast(_address(context, builder, whole, index, VECTOR), _WORDS.as_pointer())


def _splat(builder: Any, number: Any, kind: Any = _WORDS) -> Any:
    first = builder.insert_element(kind(None), number, _INDEX(0))
    return builder.shuffle_vector(first, first, ir.VectorType(_INDEX, kind.count)(None))


def _call(builder: Any, name: str, result: Any, *arguments: Any) -> Any:
    kind = ir.FunctionType(result, [argument.type for argument in arguments])
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), arguments)


@intrinsic
def span(typing: Any, array: Any, start: Any, size: Any) -> Any:
    """`size` items of a contiguous array, from `start`. The caller keeps the array alive."""

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        whole = context.make_array(array)(context, builder, arguments[0])
        _check(context, builder, arguments[1], arguments[2], whole.nitems)
        return cgutils.pack_struct(builder, [builder.gep(whole.data, [arguments[1]]), arguments[2]])

    return _SpanType(array.dtype)(array, types.int64, types.int64), build


@intrinsic
def pointer_to(typing: Any, address: Any) -> Any:
    emit = _emitting(lambda builder, number: builder.inttoptr(number, cgutils.voidptr_t))
    return types.voidptr(types.int64), emit


@intrinsic
def halves_of(typing: Any, whole: Any) -> Any:
    """A span of 64-bit words as one of their halves, the low one first (little-endian)."""

    def emit(builder: Any, words: Any) -> Any:
        data = builder.bitcast(builder.extract_value(words, 0), _INDEX.as_pointer())
        return cgutils.pack_struct(
            builder, [data, builder.shl(builder.extract_value(words, 1), _WORD(1))]
        )

    return _SpanType(types.uint32)(whole), _emitting(emit)


@type_callable(operator.getitem)
def _type_read(context: Any) -> Any:
    def typer(whole: Any, index: Any) -> Any:
        return types.int64 if isinstance(whole, _SpanType) else None

    return typer


@type_callable(operator.setitem)
def _type_write(context: Any) -> Any:
    def typer(whole: Any, index: Any, value: Any) -> Any:
        return types.none if isinstance(whole, _SpanType) else None

    return typer


@type_callable(len)
def _type_length(context: Any) -> Any:
    return lambda whole: types.int64 if isinstance(whole, _SpanType) else None


@lower_builtin(len, _SpanType)
def _length(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    return builder.extract_value(arguments[0], 1)


@lower_builtin(operator.getitem, _SpanType, types.Integer)
def _read(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    value = builder.load(_address(context, builder, arguments[0], arguments[1], 1))
    return context.cast(builder, value, signature.args[0].element, types.int64)


@lower_builtin(operator.setitem, _SpanType, types.Integer, types.Any)
def _write(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    value = context.cast(builder, arguments[2], signature.args[2], signature.args[0].element)
    builder.store(value, _address(context, builder, arguments[0], arguments[1], 1))
    return context.get_dummy_value()


def _emitting(emit: Callable[..., Any]) -> Callable[..., Any]:
    return lambda context, builder, signature, arguments: emit(builder, *arguments)


@intrinsic
def popcount(typing: Any, word: Any) -> Any:
    return types.int64(types.int64), _emitting(lambda builder, bits: builder.ctpop(bits))


@intrinsic
def trailing_zeros(typing: Any, word: Any) -> Any:
    """Of a word that is not zero."""
    emit = _emitting(lambda builder, bits: builder.cttz(bits, cgutils.true_bit))
    return types.int64(types.int64), emit


@intrinsic
def two_halves(typing: Any, whole: Any, index: Any) -> Any:
    """Two neighbours of a 32-bit span as one word, the first in the low half (little-endian)."""

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        address = _address(context, builder, arguments[0], arguments[1], 2)
        return builder.load(builder.bitcast(address, _WORD.as_pointer()), align=4)

    return types.int64(whole, types.int64), build


@intrinsic
def load(typing: Any, whole: Any, index: Any) -> Any:
    """The vector that starts at a word of a span."""

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.load(_vector_address(context, builder, *arguments), align=8)

    return _VECTOR(whole, types.int64), build


@intrinsic
def store(typing: Any, whole: Any, index: Any, vector: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        builder.store(arguments[2], _vector_address(context, builder, *arguments[:2]), align=8)
        return context.get_dummy_value()

    return types.none(whole, types.int64, _VECTOR), build


@intrinsic
def splat(typing: Any, word: Any) -> Any:
    return _VECTOR(types.int64), _emitting(_splat)


@intrinsic
def counting_from(typing: Any, word: Any) -> Any:
    """The vector of word, word + 1, and so on."""
    steps = _WORDS(list(range(VECTOR)))
    emit = _emitting(lambda builder, first: builder.add(_splat(builder, first), steps))
    return _VECTOR(types.int64), emit


@intrinsic
def both(typing: Any, a: Any, b: Any) -> Any:
    return _VECTOR(_VECTOR, _VECTOR), _emitting(lambda builder, x, y: builder.and_(x, y))


@intrinsic
def xor(typing: Any, a: Any, b: Any) -> Any:
    return _VECTOR(_VECTOR, _VECTOR), _emitting(lambda builder, x, y: builder.xor(x, y))


@intrinsic
def shift_up(typing: Any, vector: Any, bits: Any) -> Any:
    emit = _emitting(lambda builder, x, by: builder.shl(x, _splat(builder, by)))
    return _VECTOR(_VECTOR, types.int64), emit


@intrinsic
def shift_down(typing: Any, vector: Any, bits: Any) -> Any:
    emit = _emitting(lambda builder, x, by: builder.lshr(x, _splat(builder, by)))
    return _VECTOR(_VECTOR, types.int64), emit


@intrinsic
def any_lane(typing: Any, vector: Any) -> Any:
    """1 if any bit is set, else 0."""

    def emit(builder: Any, words: Any) -> Any:
        flags = builder.bitcast(
            builder.icmp_unsigned("!=", words, _WORDS(None)), ir.IntType(VECTOR)
        )
        return builder.zext(builder.icmp_unsigned("!=", flags, flags.type(0)), _WORD)

    return types.int64(_VECTOR), _emitting(emit)


@intrinsic
def count_lanes(typing: Any, vector: Any) -> Any:
    def emit(builder: Any, words: Any) -> Any:
        counts = _call(builder, f"llvm.ctpop.v{VECTOR}i64", _WORDS, words)
        return _call(builder, f"llvm.vector.reduce.add.v{VECTOR}i64", _WORD, counts)

    return types.int64(_VECTOR), _emitting(emit)


@intrinsic
def sums_reaching(typing: Any, whole: Any, a: Any, b: Any, c: Any, least: Any) -> Any:
    """Add three runs of 64 numbers of a 16-bit span. A bit for each sum of `least` or more."""
    numbers = ir.VectorType(ir.IntType(16), 64)

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        addresses = [_address(context, builder, arguments[0], at, 64) for at in arguments[1:4]]
        x, y, z = (
            builder.load(builder.bitcast(at, numbers.as_pointer()), align=2) for at in addresses
        )
        bound = _splat(builder, builder.trunc(arguments[4], numbers.element), numbers)
        reaching = builder.icmp_signed(">=", builder.add(builder.add(x, y), z), bound)
        return builder.bitcast(reaching, _WORD)

    return types.int64(whole, *[types.int64] * 4), build


@intrinsic
def all_meet(typing: Any, whole: Any, a: Any, a_at: Any, b: Any, b_at: Any) -> Any:
    """AND one run of masks for each slot of a sieve. 1 if no mask is left empty.

    A slot's run starts at the sum of its numbers in `a` and `b`.
    """
    masks = ir.VectorType(ir.IntType(16), SIEVE_MEETINGS)

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        starts = [
            _address(context, builder, arguments[at], arguments[at + 1], SIEVE_SLOTS)
            for at in (1, 3)
        ]
        common = masks([-1] * masks.count)
        for slot in range(SIEVE_SLOTS):
            x, y = (builder.load(builder.gep(start, [_WORD(slot)])) for start in starts)
            run = _address(
                context, builder, arguments[0], builder.zext(builder.add(x, y), _WORD), masks.count
            )
            common = builder.and_(
                common, builder.load(builder.bitcast(run, masks.as_pointer()), align=2)
            )
        empty = builder.bitcast(
            builder.icmp_unsigned("==", common, masks(None)), ir.IntType(masks.count)
        )
        return builder.zext(builder.icmp_unsigned("==", empty, empty.type(0)), _WORD)

    return types.int64(whole, a, types.int64, b, types.int64), build
