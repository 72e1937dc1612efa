"""The list holds each solid's layers, as bits. Return the numbers of the solids that are on at
least one of the wanted layers, in rising order.
"""


def only(solids: list[int], wanted: int) -> list[int]:
    found = []
    for number in range(len(solids)):
        if solids[number] == wanted:
            found.append(number)
    return found
