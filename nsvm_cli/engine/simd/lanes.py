"""A short vector of float32 for numba, so that the hot loops are vectorised by construction.

LLVM maps it onto the registers that the processor has. Every lane sees the same operations, so a
row's result never depends on its position among the other rows.

`load`, `item` and `store` check their bounds only under NUMBA_BOUNDSCHECK=1, and never count from
the end. arrays.py states the layout that keeps them inside their arrays.
"""

import operator
from collections.abc import Callable
from functools import partial
from typing import Any

from llvmlite import ir
from numba.core import cgutils, types
from numba.core.registry import cpu_target
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable
from numba.np.arrayobj import populate_array

WIDTH = 32
CACHE_LINE = 64
# The rows that a hot loop works on at once: enough to keep the multipliers busy, and few enough for
# their sums to stay in registers. It changes no result.
GROUP = 4 if "+avx512f" in cpu_target.target_context.codegen().magic_tuple()[2] else 2

Lanes = Any
_FLOATS = ir.VectorType(ir.FloatType(), WIDTH)
_INTEGERS = ir.VectorType(ir.IntType(32), WIDTH)


class _LanesType(types.Type):
    def __init__(self) -> None:
        super().__init__("Lanes")


_LANES = _LanesType()


@register_model(_LanesType)
class _LanesModel(models.PrimitiveModel):
    def __init__(self, manager: Any, lanes_type: Any) -> None:
        super().__init__(manager, lanes_type, _FLOATS)


def _widen(context: Any, builder: Any, value: Any, kind: Any) -> Any:
    """Lanes as they are; a number copied to every lane."""
    if kind == _LANES:
        return value
    number = context.cast(builder, value, kind, types.float32)
    first = builder.insert_element(_FLOATS(ir.Undefined), number, ir.IntType(32)(0))
    return builder.shuffle_vector(first, first, _INTEGERS(None))


def _operation(emit: Callable[..., Any], result: Any = _LANES) -> Any:
    """A function for compiled code, of lanes or numbers, whose instructions `emit` writes."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        operands = zip(cgutils.unpack_tuple(builder, values[0]), signature.args[0], strict=True)
        return emit(builder, *(_widen(context, builder, *operand) for operand in operands))

    def typed(_context: Any, *operands: Any) -> Any:
        return result(types.StarArgTuple.from_types(operands)), generate

    return intrinsic(typed)


def _address(context: Any, builder: Any, signature: Any, values: Any, kind: Any = _FLOATS) -> Any:
    matrix_type = signature.args[0]
    matrix = context.make_array(matrix_type)(context, builder, values[0])
    index = [context.cast(builder, values[k], signature.args[k], types.intp) for k in (1, 2)]
    locate = partial(cgutils.get_item_pointer, context, builder, matrix_type, matrix)
    if context.enable_boundscheck and kind == _FLOATS:
        locate([index[0], builder.add(index[1], index[1].type(WIDTH - 1))], boundscheck=True)
    pointer = locate(index, boundscheck=context.enable_boundscheck)
    return builder.bitcast(pointer, kind.as_pointer())


def _is_float_matrix(kind: Any) -> bool:
    return (kind.dtype, kind.ndim, kind.layout) == (types.float32, 2, "C")


def _load(_context: Any, matrix: Any, row: Any, column: Any) -> Any:
    """matrix[row, column : column + WIDTH]."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.load(_address(context, builder, signature, values), typ=_FLOATS, align=4)

    return (_LANES(matrix, row, column), generate) if _is_float_matrix(matrix) else None


def _item(_context: Any, matrix: Any, row: Any, column: Any) -> Any:
    """matrix[row, column], without the work that a negative index would need."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        number = ir.FloatType()
        return builder.load(_address(context, builder, signature, values, number), typ=number)

    return (types.float32(matrix, row, column), generate) if _is_float_matrix(matrix) else None


def _store(_context: Any, matrix: Any, row: Any, column: Any, lanes: Any) -> Any:
    """matrix[row, column : column + WIDTH] = lanes."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        builder.store(values[3], _address(context, builder, signature, values), align=4)
        return context.get_dummy_value()

    return (types.none(matrix, row, column, lanes), generate) if _is_float_matrix(matrix) else None


_MATRIX = types.Array(types.float32, 2, "C")


def _matrix(context: Any, builder: Any, data: Any, shape: list[Any], owner: Any = None) -> Any:
    matrix, size = context.make_array(_MATRIX)(context, builder), cgutils.intp_t(4)
    data, strides = builder.bitcast(data, matrix.data.type), [builder.mul(shape[1], size), size]
    return populate_array(matrix, data, shape, strides, size, owner)._getvalue()


def _allocate(_context: Any, _height: Any, _length: Any) -> Any:
    """An unset matrix that starts on a cache line. Lanes that straddle two load half as fast."""

    def generate(context: Any, builder: Any, _signature: Any, shape: Any) -> Any:
        size = builder.mul(builder.mul(*shape), cgutils.intp_t(4))
        owner = context.nrt.meminfo_alloc_aligned(builder, size, CACHE_LINE)
        return _matrix(context, builder, context.nrt.meminfo_data(builder, owner), shape, owner)

    return _MATRIX(types.intp, types.intp), generate


def _group_sums(_context: Any) -> Any:
    """Zeros of shape (GROUP, WIDTH). They lie on the stack, which LLVM turns into registers."""

    def generate(context: Any, builder: Any, _signature: Any, _values: Any) -> Any:
        room = cgutils.alloca_once(builder, ir.ArrayType(_FLOATS, GROUP), zfill=True)
        return _matrix(context, builder, room, [cgutils.intp_t(GROUP), cgutils.intp_t(WIDTH)])

    return _MATRIX(), generate


def _define_operator(symbol: Any, instruction: str) -> None:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        a, b = map(partial(_widen, context, builder), values, signature.args)
        return getattr(builder, instruction)(a, b, flags=["contract"])

    type_callable(symbol)(lambda _: lambda a, b: _LANES if _LANES in (a, b) else None)
    for kinds in (_LanesType, _LanesType), (_LanesType, types.Number), (types.Number, _LanesType):
        lower_builtin(symbol, *kinds)(generate)


for _name, _instruction in {"add": "fadd", "sub": "fsub", "mul": "fmul", "truediv": "fdiv"}.items():
    _define_operator(getattr(operator, _name), _instruction)
    _define_operator(getattr(operator, f"i{_name}"), _instruction)
type_callable(operator.neg)(lambda _: lambda a: _LANES if a == _LANES else None)
lower_builtin(operator.neg, _LanesType)(lambda _, builder, __, values: builder.fneg(values[0]))


def _where_greater(builder: Any, a: Any, b: Any, then: Any, otherwise: Any) -> Any:
    return builder.select(builder.fcmp_ordered(">", a, b), then, otherwise)


def _maximum(builder: Any, a: Any, b: Any) -> Any:
    return _where_greater(builder, a, b, a, b)


def _fold(builder: Any, lanes: Any, combine: Callable[..., Any]) -> Any:
    """Combine the two halves until one number is left."""
    while (half := lanes.type.count // 2) > 0:
        picks = ir.VectorType(ir.IntType(32), half)
        low = builder.shuffle_vector(lanes, lanes, picks(list(range(half))))
        high = builder.shuffle_vector(lanes, lanes, picks(list(range(half, 2 * half))))
        lanes = combine(builder, low, high)
    return builder.extract_element(lanes, ir.IntType(32)(0))


def _call_llvm(function: str, builder: Any, lanes: Any) -> Any:
    signature = ir.FunctionType(_FLOATS, [_FLOATS])
    name = f"llvm.{function}.v{WIDTH}f32"
    return builder.call(cgutils.get_or_insert_function(builder.module, signature, name), [lanes])


def _split_power(builder: Any, exponent: Any) -> tuple[Any, Any]:
    """The nearest integer, in the low bits of a float, and what is left over."""
    # A float32 of this size has no bits for a fraction, so the addition rounds.
    shifter = _FLOATS([1.5 * 2**23] * WIDTH)
    # numba adds `reassoc` to an instruction without flags, which would let (t + c) − c become t.
    flags = ["contract"]
    shifted = builder.fadd(exponent, shifter, flags=flags)
    return shifted, builder.fsub(exponent, builder.fsub(shifted, shifter, flags=flags), flags=flags)


# The minimax polynomial for 2^f on [−½, ½] that is exact at 0, highest power first.
_EXP2_POLYNOMIAL = (0.00132647313, 0.00967151275, 0.0555073373, 0.240222421, 0.693146978, 1.0)


def _exp2(builder: Any, exponent: Any) -> Any:
    shifted, fraction = _split_power(builder, exponent)
    power = _FLOATS([_EXP2_POLYNOMIAL[0]] * WIDTH)
    for coefficient in _EXP2_POLYNOMIAL[1:]:
        product = builder.fmul(power, fraction, flags=["contract"])
        power = builder.fadd(product, _FLOATS([coefficient] * WIDTH), flags=["contract"])
    exponent_bits = builder.shl(builder.bitcast(shifted, _INTEGERS), _INTEGERS([23] * WIDTH))
    return builder.bitcast(builder.add(builder.bitcast(power, _INTEGERS), exponent_bits), _FLOATS)


load: Any = intrinsic(_load)
item: Any = intrinsic(_item)
store: Any = intrinsic(_store)
allocate: Any = intrinsic(_allocate)
group_sums: Any = intrinsic(_group_sums)
spread = _operation(lambda _, number: number)
"""spread(x): x in every lane."""
numbered = _operation(
    lambda builder, start: builder.fadd(start, _FLOATS(list(map(float, range(WIDTH)))))
)
"""numbered(start): start, start + 1, ..."""
where_greater = _operation(_where_greater)
"""where_greater(a, b, then, otherwise), lane by lane."""
maximum = _operation(_maximum)
minimum = _operation(lambda builder, a, b: _where_greater(builder, b, a, a, b))
sqrt = _operation(partial(_call_llvm, "sqrt"))
absolute = _operation(partial(_call_llvm, "fabs"))
exp2 = _operation(_exp2)
"""exp2(t): 2^t to a relative error of about 2e-7, for |t| < 126."""
total = _operation(lambda builder, a: _fold(builder, a, ir.IRBuilder.fadd), types.float32)
largest = _operation(lambda builder, a: _fold(builder, a, _maximum), types.float32)
