# expect: raised an error
def move_if_clear(*given):
    return move_if_clear(*given)
