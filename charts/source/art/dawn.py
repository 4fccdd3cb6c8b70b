"""Sunrise over a mountain lake."""

import numpy as np

from .paint import (
    Image,
    X,
    Y,
    colour,
    distance,
    fractal,
    inside,
    over,
    pines,
    ramp,
    reflect,
    shine,
    skyline,
    smooth,
    stars,
)

SUN = (1.36, 0.47)
SHORE = 0.7


def _sky() -> Image:
    sun = distance(*SUN)
    stops = {0.0: "141a4d", 0.2: "3b3380", 0.36: "9a4c92", 0.48: "f0788a", 0.6: "ffbe88"}
    image = ramp(Y + 0.07 - 0.12 * sun, stops)
    shine(image, "dfe6ff", stars(1, 900) * smooth(Y - 0.15 * sun, 0.2, -0.1))
    nearness = 0.66 - np.minimum(Y, 0.6)
    across, away = (X - 0.9) * 0.7 / nearness, 2.6 / nearness + 0.8 * X
    cloud = smooth(fractal(across, away, 2), 0.05, 0.8) * smooth(Y, 0.52, 0.36)
    lit = ramp(sun, {0.1: "ffe0b0", 0.35: "ff9a8c", 0.8: "b85c9c", 1.4: "4a3c86"})
    over(image, lit, 0.8 * cloud)
    shine(image, "ff9a50", 0.9 * np.exp(-sun / 0.13))
    over(image, 2.2 * colour("ffcc88"), inside(0.05 - sun))
    shine(image, "ffc060", np.exp(-sun / 0.04))
    return image


def _ranges(image: Image) -> None:
    sun = distance(*SUN)
    valley = 0.085 * np.exp(-(((X - SUN[0]) / 0.24) ** 2))
    ranges = (
        (0.55, 0.17, "77549e", "e98aa0"),
        (0.6, 0.12, "503f88", "b96c9e"),
        (0.645, 0.08, "332d6c", "84569a"),
    )
    for index, (base, height, rock, mist) in enumerate(ranges):
        ridge = skyline(10 + 3 * index, base, height, 1.7 + 0.5 * index) + valley / (1 + index)
        haze = Y + 0.025 * fractal(X * 4, Y * 22, 20 + index, 4)
        paint = ramp(haze, {base - height: rock, base + 0.07: mist})
        shine(paint, "ff8c50", 0.55 * np.exp(-sun / 0.13) * (1 + np.exp(-np.abs(Y - ridge) / 0.01)))
        over(image, paint, inside(Y - ridge))
    bank = SHORE - 0.006 + 0.008 * fractal(X * 3, np.zeros(1), 30)
    over(image, ramp(sun, {0.15: "63386a", 0.6: "221f52"}), pines(31, bank, 420, 0.036))


def paint() -> Image:
    image = _sky()
    _ranges(image)
    reflect(image, SHORE, "d8d0ec", 40)
    glitter = smooth(fractal(X * 22, Y * 190, 41, 2), 0, 1) * smooth(Y, SHORE, SHORE + 0.05)
    shine(image, "ffc088", 0.6 * glitter * np.exp(-(((X - SUN[0]) / 0.05) ** 2)))
    headland = 0.8 + 0.75 * X**1.6 + 0.012 * fractal(X * 6, np.zeros(1), 50)
    wood = pines(52, np.where(X < 0.42, headland, headland + 3 * (X - 0.42)), 60, 0.36)
    over(image, colour("0d0e2a"), wood)
    return image
