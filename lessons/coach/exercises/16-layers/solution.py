def only(solids: list[int], wanted: int) -> list[int]:
    found = []
    for number in range(len(solids)):
        if solids[number] & wanted != 0:
            found.append(number)
    return found
