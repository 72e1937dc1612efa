"""Each number is a row of eight pixels, with the leftmost as its highest bit: 192 is `11000000`. Move
the mover's row `x` to the right, or to the left if that is negative. Return the row of the
pixels that it then shares with the ground.
"""


def shared_bits(mover: int, x: int, ground: int) -> int:
    shifted = mover >> x if x >= 0 else mover
    return shifted & ground
