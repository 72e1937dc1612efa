# expect: pass
def intervals_overlap(*ends):
    match ends:
        case (a_min, a_max, b_min, b_max) if a_min <= b_max and b_min <= a_max:
            return True
        case _:
            return False
