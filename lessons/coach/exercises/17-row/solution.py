def shared_bits(mover: int, x: int, ground: int) -> int:
    shifted = mover >> x if x >= 0 else mover << -x
    return shifted & ground
