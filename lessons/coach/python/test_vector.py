"""Compares vector.py with pygame-ce, which must be installed. Run: python test_vector.py"""

import copy
import itertools
import math
import operator
import unittest
from fractions import Fraction

import pygame.math

import vector

PAIRS = [
    (0, 0),
    (3, 4),
    (-0.1, 0.7),
    (1, 0),
    (1e-7, 0),
    (3.0000001, 4),
    (1e-4, -1e-4),
    (-250.5, 1 / 3),
]
NUMBERS = [0, 1, -1, 0.25, 3, 0.1, 90, -90, 180, 450, 90.00001, 33.3, math.pi, True, Fraction(1, 3)]
OTHERS = [(1, 2), [0.5, -3], (1, 2, 3), "ab", None]
OPERATORS = (
    "add sub mul truediv floordiv iadd isub imul itruediv ifloordiv eq ne lt contains getitem"
)


def outcome(kind, action, *arguments):
    """What comes back, or the error's type, and what has become of the arguments."""
    made = [kind(*it["vector"]) if isinstance(it, dict) else it for it in arguments]

    def plain(thing):
        if isinstance(thing, kind):
            return type(thing) is kind, thing.x, thing.y, [thing is it for it in made]
        return type(thing), thing

    try:
        result = plain(action(*made))
    except (TypeError, ValueError):
        # pygame gives either for an argument of the wrong kind.
        return "refused", []
    except Exception as error:
        return type(error), []
    return result, [plain(it) for it in made]


class LikePygame(unittest.TestCase):
    vectors = [{"vector": pair} for pair in PAIRS]
    things = vectors + NUMBERS + OTHERS

    def compare(self, name, action, *lists):
        both = (vector.Vector2, pygame.math.Vector2)
        unlike = []
        for arguments in itertools.product(*lists):
            ours, theirs = (outcome(kind, action, *arguments) for kind in both)
            if ours != theirs:
                unlike.append(f"{arguments}: {ours[0]}, not {theirs[0]}")
        with self.subTest(name):
            self.assertFalse(unlike, f"{len(unlike)} differ:\n" + "\n".join(unlike[:4]))

    def test_every_public_name(self):
        for name in [name for name in dir(vector.Vector2) if not name.startswith("_")]:
            if not callable(getattr(vector.Vector2(), name)):
                self.compare(name, operator.attrgetter(name), self.vectors)
                self.compare(
                    f"{name} =",
                    lambda it, to, name=name: setattr(it, name, to),
                    self.vectors,
                    self.things,
                )
                continue
            for count in range(3):
                self.compare(
                    f"{name}/{count}",
                    lambda it, *rest, name=name: getattr(it, name)(*rest),
                    self.vectors,
                    *[self.things] * count,
                )

    def test_operators_on_either_side(self):
        for name in OPERATORS.split():
            self.compare(name, getattr(operator, name), self.vectors, self.things)
            self.compare(
                f"{name}, reversed", getattr(operator, name), NUMBERS + OTHERS, self.vectors
            )
        self.compare(
            "setitem", operator.setitem, self.vectors, [0, 1, -1, 2, slice(None)], self.things
        )

    def test_built_in_functions(self):
        actions = [
            repr,
            str,
            len,
            bool,
            list,
            hash,
            abs,
            round,
            sum,
            max,
            operator.neg,
            operator.pos,
        ]
        for action in [
            *actions,
            copy.copy,
            copy.deepcopy,
            lambda it: round(it, 1),
            lambda it: it[::-1],
        ]:
            self.compare(str(action), action, self.vectors)

    def test_making_one(self):
        for count in range(3):
            self.compare(
                f"Vector2/{count}",
                lambda it, *rest: type(it)(*rest),
                self.vectors[:1],
                *[self.things] * count,
            )
        self.compare("keywords", lambda it: type(it)(y=2, x=1), self.vectors[:1])

    def test_clamp(self):
        for numbers in itertools.product([-1, 0.5, 2], repeat=3):
            self.assertEqual(vector.clamp(*numbers), pygame.math.clamp(*numbers))


if __name__ == "__main__":
    unittest.main()
