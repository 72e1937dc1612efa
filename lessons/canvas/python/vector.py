"""Stands in for pygame.math where there is no pygame. A test compares the two, call by call."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from typing import Any

# pygame calls two numbers equal if they are closer than this.
EPSILON = 1e-6


class Vector2:
    """A point or a direction. x points right and y points down."""

    __slots__ = ("x", "y")
    x: float
    y: float

    def __init__(self, x: Any = 0.0, y: Any = ...) -> None:
        if type(x) is not float or type(y) is not float:
            x, y = (float(x), _number(x if y is ... else y)) if _is_number(x) else _pair(x)
        _set_x(self, x)
        _set_y(self, y)

    update = __init__

    def __setattr__(self, name: str, value: Any) -> None:
        object.__setattr__(self, name, _number(value) if name in ("x", "y") else value)

    def __repr__(self) -> str:
        return f"Vector2({self.x:g}, {self.y:g})"

    def __str__(self) -> str:
        return f"[{self.x:g}, {self.y:g}]"

    def __len__(self) -> int:
        return 2

    def __bool__(self) -> bool:
        return self.x != 0 or self.y != 0

    def __iter__(self) -> Iterator[float]:
        return iter((self.x, self.y))

    def __contains__(self, number: float) -> bool:
        return _number(number) in (self.x, self.y)

    def __getitem__(self, index: Any) -> Any:
        return [self.x, self.y][index]

    def __setitem__(self, index: Any, value: Any) -> None:
        both = [self.x, self.y]
        both[index] = value
        self.x, self.y = both

    def __eq__(self, other: object) -> bool:
        try:
            x, y = _pair(other)
        except TypeError:
            return False
        return abs(self.x - x) < EPSILON and abs(self.y - y) < EPSILON

    def __neg__(self) -> Vector2:
        return _made(self, -self.x, -self.y)

    def __round__(self, digits: int = 0) -> Vector2:
        # A half goes away from zero, and not to the even number.
        scale = 10.0**digits
        x, y = (math.copysign(math.floor(abs(it) * scale + 0.5), it) / scale for it in self)
        return _made(self, x, y)

    def __add__(self, other: Pair) -> Vector2:
        x, y = _pair(other)
        return _made(self, self.x + x, self.y + y)

    def __sub__(self, other: Pair) -> Vector2:
        x, y = _pair(other)
        return _made(self, self.x - x, self.y - y)

    def __rsub__(self, other: Pair) -> Vector2:
        x, y = _pair(other)
        return _made(self, x - self.x, y - self.y)

    def __mul__(self, by: Any) -> Any:
        if type(by) is not float:
            if not _is_number(by):
                return self.dot(by)
            by = float(by)
        return _made(self, self.x * by, self.y * by)

    __radd__ = __add__
    __rmul__ = __mul__

    def __truediv__(self, by: float) -> Vector2:
        # pygame multiplies by the reciprocal, which can differ from dividing in the last digit.
        share = 1 / _number(by)
        return _made(self, self.x * share, self.y * share)

    def __floordiv__(self, by: float) -> Vector2:
        return type(self)([math.floor(it) for it in self / by])

    def _become(self, other: Vector2) -> None:
        _set_x(self, other.x)
        _set_y(self, other.y)

    def copy(self) -> Vector2:
        return _made(self, self.x, self.y)

    __pos__ = copy

    @property
    def xy(self) -> Vector2:
        return self.copy()

    @xy.setter
    def xy(self, pair: Pair) -> None:
        self.x, self.y = pair[0], pair[1]

    @property
    def yx(self) -> Vector2:
        return _made(self, self.y, self.x)

    @yx.setter
    def yx(self, pair: Pair) -> None:
        self.y, self.x = pair[0], pair[1]

    def dot(self, other: Pair) -> float:
        x, y = _pair(other)
        return self.x * x + self.y * y

    def cross(self, other: Pair) -> float:
        x, y = _pair(other)
        return self.x * y - self.y * x

    def length_squared(self) -> float:
        return self.x * self.x + self.y * self.y

    def length(self) -> float:
        return math.sqrt(self.x * self.x + self.y * self.y)

    magnitude = length
    magnitude_squared = length_squared

    def distance_to(self, other: Pair) -> float:
        return (self - other).length()

    def distance_squared_to(self, other: Pair) -> float:
        return (self - other).length_squared()

    def is_normalized(self) -> bool:
        return abs(self.length_squared() - 1) < EPSILON

    def normalize(self) -> Vector2:
        length = self.length()
        if length == 0:
            raise ValueError("Can't normalize Vector of length zero")
        return _made(self, self.x / length, self.y / length)

    def scale_to_length(self, length: float) -> None:
        if self.length() < EPSILON:
            raise ValueError("Cannot scale a vector with zero length")
        self._become(self * (_number(length) / self.length()))

    def clamp_magnitude(self, *limits: float) -> Vector2:
        """The limits are the longest, or else the shortest and the longest."""
        if len(limits) not in (1, 2):
            raise TypeError("clamp_magnitude takes one length or two")
        least, most = map(_number, (0, *limits)[-2:])
        if not 0 <= least <= most:
            raise ValueError("The lengths must be in order, and not negative")
        length = self.length()
        if least <= length <= most:
            return self.copy()
        if length == 0:
            raise ValueError("Cannot clamp a vector with zero length")
        return self * (clamp(length, least, most) / length)

    def move_towards(self, target: Pair, distance: float) -> Vector2:
        way = self.__rsub__(target)
        if _number(distance) == 0 or not way:
            return self.copy()
        if way.length() <= distance:
            return _made(self, *_pair(target))
        return self + way * (distance / way.length())

    def lerp(self, other: Pair, share: float) -> Vector2:
        (x, y), share = _pair(other), _number(share)
        if not 0 <= share <= 1:
            raise ValueError("Argument 2 must be in range [0, 1]")
        return _made(self, self.x * (1 - share) + x * share, self.y * (1 - share) + y * share)

    def reflect(self, normal: Pair) -> Vector2:
        out = Vector2(_pair(normal))
        if out.length_squared() < EPSILON:
            raise ValueError("Normal must not be of length zero.")
        out = out.normalize()
        return self - 2 * out * self.dot(out)

    def project(self, other: Pair) -> Vector2:
        along = _made(self, *_pair(other))
        if along.length_squared() < EPSILON:
            raise ValueError("Cannot project onto a vector with zero length")
        return along * (self.dot(along) / along.length_squared())

    def rotate(self, degrees: float) -> Vector2:
        """Turned from x towards y. Quarter turns are exact."""
        return self.rotate_rad(math.radians(degrees))

    def rotate_rad(self, radians: float) -> Vector2:
        radians %= math.tau
        quarters, rest = divmod(radians + EPSILON, math.pi / 2)
        x, y = self.x, self.y
        if rest < 2 * EPSILON:
            return _made(self, *((x, y), (-y, x), (-x, -y), (y, -x))[int(quarters) % 4])
        cos, sin = math.cos(radians), math.sin(radians)
        return _made(self, cos * x - sin * y, sin * x + cos * y)

    @property
    def angle_rad(self) -> float:
        return math.atan2(self.y, self.x)

    @property
    def angle(self) -> float:
        return math.degrees(self.angle_rad)

    def angle_to(self, other: Pair) -> float:
        return math.degrees(Vector2(_pair(other)).angle_rad - self.angle_rad)

    def as_polar(self) -> tuple[float, float]:
        return self.length(), self.angle

    def from_polar(self, polar: Pair) -> None:
        length, degrees = _pair(polar)
        radians = math.radians(degrees)
        self.x, self.y = length * math.cos(radians), length * math.sin(radians)


def _in_place(make: Callable[..., Any], is_operator: bool) -> Callable[..., Any]:
    """The same method, but changing the vector itself, whatever other names it has."""

    def method(self: Vector2, *arguments: Any, **named: Any) -> Any:
        made = make(self, *arguments, **named)
        if not isinstance(made, Vector2):
            return made  # One vector times another is a number.
        self._become(made)
        return self if is_operator else None

    return method


for _name in ("add", "sub", "mul", "truediv", "floordiv"):
    setattr(Vector2, f"__i{_name}__", _in_place(vars(Vector2)[f"__{_name}__"], True))
for _name in ("normalize", "clamp_magnitude", "move_towards", "reflect", "rotate", "rotate_rad"):
    setattr(Vector2, f"{_name}_ip", _in_place(vars(Vector2)[_name], False))


Pair = Vector2 | Sequence[float]

# Arithmetic goes straight to the slots, which is several times faster than `Vector2(x, y)`.
_set_x, _set_y = (vars(Vector2)[name].__set__ for name in "xy")


def _made(like: Vector2, x: float, y: float) -> Vector2:
    vector = object.__new__(type(like))
    _set_x(vector, x)
    _set_y(vector, y)
    return vector


def _is_number(thing: object) -> bool:
    return hasattr(thing, "__float__")


def _number(thing: Any) -> float:
    if not _is_number(thing):
        raise TypeError(f"a number is needed here, not {type(thing).__name__}")
    return float(thing)


def _pair(thing: Any) -> tuple[float, float]:
    if isinstance(thing, Vector2):
        return thing.x, thing.y
    if not isinstance(thing, Sequence) or len(thing) != 2:
        raise TypeError(f"a Vector2 is needed here, not {type(thing).__name__}")
    return _number(thing[0]), _number(thing[1])


def clamp(value: float, least: float, most: float) -> float:
    return least if value < least else most if value > most else value
