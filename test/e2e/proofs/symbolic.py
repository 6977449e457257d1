"""Runs the project's own lines on integers that stand for all values.

docs/architecture.md has the scope.

A `Dynamic` is a size that is known at run time. A `Static` is one that is known at compile time: it
passes for an `int`, and where the code branches on it, `prove` runs the code once for each way.
"""

import operator

import z3

from onnx_lower_patterns.window import size

# In the solver's own steps, so that a slow machine gets the same verdict.
_EFFORT = 100_000_000


class Refuted(AssertionError):
    """The message holds values for which a claim is false."""


class _Path:
    current = None

    def __init__(self, choices):
        self.choices, self.taken, self.others, self.facts = choices, [], [], []
        self.quotients = {}

    def check(self, *conditions):
        solver = z3.SimpleSolver()
        solver.set("rlimit", _EFFORT)
        solver.add(*self.facts, *conditions)
        verdict = solver.check()
        assert verdict != z3.unknown, f"the solver gave up: {solver.reason_unknown()}"
        return solver.model() if verdict == z3.sat else None

    def choose(self, condition):
        if len(self.taken) < len(self.choices):
            choice = self.choices[len(self.taken)]
        else:
            choice = self.check(condition) is not None
            if choice and self.check(z3.Not(condition)) is not None:
                self.others.append([*self.taken, False])
        self.taken.append(choice)
        self.facts.append(condition if choice else z3.Not(condition))
        return choice


def prove(theorem, *arguments):
    """Runs `theorem` along each path through the code. One that claims nothing is an error."""
    waiting, claims = [[]], 0
    while waiting:
        path = _Path.current = _Path(waiting.pop())
        for name, condition in theorem(*arguments):
            if (model := path.check(z3.Not(term(condition)))) is not None:
                values = {str(x): model[x] for x in model.decls() if "!" not in str(x)}
                raise Refuted(f"{name} fails for {values}")
            claims += path.check() is not None
        waiting += path.others
    assert claims, "the assumptions contradict each other"


def assume(*conditions):
    _Path.current.facts += map(term, conditions)


def term(x):
    if isinstance(x, Condition | _Arithmetic):
        return x.term
    return z3.BoolVal(x) if isinstance(x, bool) else z3.IntVal(x)


class Condition:
    def __init__(self, term):
        self.term = term

    def __bool__(self):
        return _Path.current.choose(self.term)

    def __and__(self, other):
        return Condition(z3.And(self.term, term(other)))

    def __or__(self, other):
        return Condition(z3.Or(self.term, term(other)))

    __rand__, __ror__ = __and__, __or__


def implies(premise, conclusion):
    return Condition(z3.Implies(term(premise), term(conclusion)))


def iff(a, b):
    return Condition(term(a) == term(b))


def within(low, x, high):
    return Condition(z3.And(term(low) <= term(x), term(x) < term(high)))


def _quotient(a, b):
    """Any value at all if an operand is negative, since the targets divide as if unsigned."""
    path, key = _Path.current, (a.get_id(), b.get_id())
    if key not in path.quotients:
        q = z3.FreshInt()
        is_floor = z3.And(q >= 0, q * b <= a, a < q * b + b)
        path.facts.append(z3.Implies(z3.And(a >= 0, b > 0), is_floor))
        path.quotients[key] = q
    return path.quotients[key]


def _binary(function, reflected=False):
    def method(a, b):
        kind = Dynamic if Dynamic in (type(a), type(b)) else Static
        return kind(function(term(b), term(a)) if reflected else function(term(a), term(b)))

    return method


def _comparison(function):
    return lambda a, b: Condition(function(term(a), term(b)))


class _Arithmetic:
    __add__ = __radd__ = _binary(operator.add)
    __mul__ = __rmul__ = _binary(operator.mul)
    __sub__, __rsub__ = _binary(operator.sub), _binary(operator.sub, reflected=True)
    __floordiv__, __rfloordiv__ = _binary(_quotient), _binary(_quotient, reflected=True)
    maximum = _binary(lambda a, b: z3.If(a > b, a, b))
    minimum = _binary(lambda a, b: z3.If(a < b, a, b))
    __lt__, __le__, __eq__ = map(_comparison, (operator.lt, operator.le, operator.eq))
    __gt__, __ge__, __ne__ = map(_comparison, (operator.gt, operator.ge, operator.ne))

    def __init__(self, term):
        self.term = term

    def __neg__(self):
        return 0 - self

    @classmethod
    def named(cls, name, least=None):
        x = cls(z3.Int(name))
        if least is not None:
            assume(x >= least)
        return x


class Dynamic(_Arithmetic):
    """A `RunTimeInteger`."""

    def __bool__(self):
        raise TypeError("the code branches on a size that is known only at run time")


def _unsupported(*operands):
    raise TypeError("this would use a value that a symbolic integer doesn't have")


class Static(_Arithmetic, int):
    __mod__ = __rmod__ = __divmod__ = __rdivmod__ = __truediv__ = __rtruediv__ = _unsupported
    __lshift__ = __rlshift__ = __rshift__ = __and__ = __or__ = __abs__ = bit_length = _unsupported

    def __new__(cls, term):
        return int.__new__(cls, 2**100)  # Too large to serve as an index or a length by accident.

    def __bool__(self):
        return bool(self != 0)


def without_branching_extremes(monkeypatch):
    """Python's `max` and `min` would double the paths at each use in size.py."""
    for name, plain, method in (("max", max, Static.maximum), ("min", min, Static.minimum)):

        def extreme(a, b, plain=plain, method=method):
            return method(a, b) if Static in (type(a), type(b)) else plain(a, b)

        monkeypatch.setattr(size, name, extreme, raising=False)
