# expect: too much memory
def nearest_point(point, rect):
    hoard = []
    while True:
        hoard.append([point] * 1_000_000)
