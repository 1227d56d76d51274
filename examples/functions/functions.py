import math


def used_length(used_weight: float, density: float, diameter: float) -> float:
    return _millimetres(used_weight, density, diameter)


def remaining_length(remaining_weight: float, density: float, diameter: float) -> float:
    return _millimetres(remaining_weight, density, diameter)


def _millimetres(grams: float, density: float, diameter: float) -> float:
    return grams / density * 1000 / (math.pi * (diameter / 2) ** 2)


def first_used(old_first_used: str | None, last_used: str) -> str:
    return old_first_used or last_used
