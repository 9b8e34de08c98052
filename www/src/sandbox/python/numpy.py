"""As much of NumPy as a board of one or two dimensions needs.

Anything else stops the call as a missing module would, so no program is blamed for what is not here.
"""

import builtins
import functools
import math
import operator
import random as _random

from stubs import Stop, Stub

inf = Inf = infty = math.inf
int8 = int16 = int32 = int64 = int


def __getattr__(name):
    return getattr(Stub("numpy"), name)


def _lacking(*_):
    raise Stop("missing", "numpy")


def _partial(function):
    """Arguments that `function` cannot take may well be right for the real one."""

    @functools.wraps(function)
    def guarded(*arguments, **named):
        try:
            return function(*arguments, **named)
        except (TypeError, AttributeError):
            _lacking()

    return guarded


def _is_many(value):
    return isinstance(value, (list, tuple, range))


def _each(operation):
    """`operation` on each item, with a number or with the matching item of another array."""

    def apply(items, other):
        if _is_many(other) and shape(other) != items.shape:
            _lacking()
        others = other if _is_many(other) else [other] * len(items)
        return ndarray(map(apply if items.ndim > 1 else operation, items, others))

    return apply


def _reducing(total):
    @_partial
    def reduce(items, axis=None):
        if not _is_many(items):
            return total([items]) if axis is None else _lacking()
        items = array(items)
        if axis is None or items.ndim == 1:
            return total(items.flat)
        return ndarray(total(list(line)) for line in (items if axis % 2 else zip(*items)))

    return reduce


all, any, sum = _reducing(builtins.all), _reducing(builtins.any), _reducing(builtins.sum)
min, max = amin, amax = _reducing(builtins.min), _reducing(builtins.max)
argmin = _reducing(lambda items: items.index(builtins.min(items)))
argmax = _reducing(lambda items: items.index(builtins.max(items)))
count_nonzero = _reducing(lambda items: builtins.sum(map(bool, items)))


@_partial
def array(items, dtype=None):
    return ndarray(map(array, items)) if _is_many(items) else items


@_partial
def full(shape, fill_value, dtype=None):
    count, *rest = shape if _is_many(shape) else [shape]
    return ndarray(full(rest, fill_value) if rest else fill_value for _ in range(count))


zeros = _partial(lambda shape, dtype=None: full(shape, "" if dtype is str else 0))
empty = _partial(lambda shape, dtype=None: full(shape, None) if dtype is object else zeros(shape, dtype))
ones = _partial(lambda shape, dtype=None: full(shape, 1))
shape = _partial(lambda items: (len(items), *shape(items[0])) if _is_many(items) and len(items) else (0,) * _is_many(items))
copy = array
asarray = _partial(lambda items, dtype=None: items if isinstance(items, ndarray) else array(items))
array_equal = _partial(lambda one, other: array(one).tolist() == array(other).tolist())
diag = diagonal = _partial(lambda rows: View(row[at] for at, row in enumerate(rows)))
trace = _partial(lambda rows: sum(diagonal(rows)))
transpose = _partial(lambda rows: View(map(View, zip(*rows))))
fliplr = _partial(lambda rows: View(View(reversed(row)) for row in rows))
flipud = _partial(lambda rows: View(reversed(rows)))
flip = _partial(lambda rows, axis: fliplr(rows) if axis % 2 else flipud(rows))
abs = _partial(lambda items: ndarray(map(abs, items)) if _is_many(items) else builtins.abs(items))
rot90 = _partial(lambda rows: transpose(fliplr(rows)))


@_partial
def argwhere(items):
    if array(items).ndim == 1:
        return array([[at] for at, item in enumerate(items) if item])
    return array([[row, at] for row, line in enumerate(items) for at, item in enumerate(line) if item])


@_partial
def nonzero(items):
    places = argwhere(items)
    return tuple(ndarray(place[axis] for place in places) for axis in range(array(items).ndim))


where = nonzero


@_partial
def reshape(items, *lengths):
    flat, lengths = array(items).flat, lengths[0] if _is_many(lengths[0]) else lengths
    if list(lengths) == [3, 3]:
        return View(View(flat[at : at + 3]) for at in (0, 3, 6))
    return View(flat) if list(lengths) in ([-1], [len(flat)]) else _lacking()


class ndarray(list):
    """A list of cells, or of rows that are arrays themselves."""

    def __getitem__(self, index):
        if type(index) is int:
            return list.__getitem__(self, index)
        if type(index) is slice:
            return View(list.__getitem__(self, index))
        if type(index) is not tuple or len(index) != 2 or _is_many(index[0]):
            _lacking()
        rows, at = self[index[0]], index[1]
        return View(row[at] for row in rows) if type(index[0]) is slice else rows[at]

    def __setitem__(self, index, value):
        *rows, at = index if type(index) is tuple else [index]
        line = self[rows[0]] if rows else self
        if type(at) is not int or type(line) is not ndarray or line.ndim > 1:
            _lacking()
        list.__setitem__(line, at, value)

    def __bool__(self):
        if self.size != 1:
            raise ValueError("The truth value of an array is ambiguous. Use a.any() or a.all()")
        return bool(self.flat[0])

    def __getattr__(self, name):
        return getattr(Stub("numpy"), name)()

    ndim = property(lambda self: 1 + (len(self) > 0 and _is_many(self[0])))
    flat = property(lambda self: [item for row in self for item in row] if self.ndim > 1 else list(self))
    size = property(lambda self: len(self.flat))
    shape, T = property(shape), property(transpose)
    all, any, sum, min, max, argmin, argmax = all, any, sum, min, max, argmin, argmax
    copy, diagonal, trace, transpose, reshape, nonzero = copy, diagonal, trace, transpose, reshape, nonzero
    __copy__, __abs__ = copy, abs
    __eq__, __ne__, __lt__, __gt__ = map(_each, (operator.eq, operator.ne, operator.lt, operator.gt))
    __le__, __ge__, __and__, __or__ = map(_each, (operator.le, operator.ge, operator.and_, operator.or_))
    __add__, __sub__, __mul__ = map(_each, (operator.add, operator.sub, operator.mul))
    __radd__, __rmul__ = __add__, __mul__
    __iadd__ = __imul__ = __rsub__ = __invert__ = __xor__ = __mod__ = __pow__ = __matmul__ = _lacking
    __truediv__ = __floordiv__ = _lacking

    def __neg__(self):
        return self * -1

    def __contains__(self, item):
        return any(self == item)

    def __deepcopy__(self, _):
        return array(self)

    def flatten(self):
        return ndarray(self.flat)

    def ravel(self):
        return View(self.flat)

    def tolist(self):
        return [list(row) for row in self] if self.ndim > 1 else list(self)


class View(ndarray):
    """A copy where NumPy would share the cells, so it cannot be written to."""

    __setitem__ = _lacking


class _Random(Stub):
    choice = _partial(lambda _, items: _random.choice(items if _is_many(items) else range(items)))
    randint = _partial(lambda _, low, high=None: _random.randrange(low, high))
    rand = random = _partial(lambda _: _random.random())


random = _Random("numpy")
