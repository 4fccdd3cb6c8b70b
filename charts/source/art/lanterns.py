"""Sky lanterns rising over a river at night."""

import numpy as np

from .paint import (
    HEIGHT,
    RIGHT,
    WIDTH,
    Field,
    Image,
    X,
    Y,
    blur,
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

SHORE = 0.76
NEAR_LANTERNS = ((0.2, 0.27, 0.085), (0.42, 0.47, 0.045), (1.56, 0.36, 0.062), (1.36, 0.16, 0.04))


def _lantern(image: Image, x: float, y: float, size: float, lean: float) -> None:
    """A paper balloon, wider at the shoulder, lit by the flame in its mouth."""
    reach = 5 * size * HEIGHT
    rows = slice(max(0, int(y * HEIGHT - reach)), int(y * HEIGHT + reach))
    columns = slice(max(0, int(x * HEIGHT - reach)), int(x * HEIGHT + reach))
    right, down = (X[:, columns] - x) / size, (Y[rows] - y) / size
    u, v = right + lean * down, down - lean * right
    across = u / (0.7 - 0.16 * np.clip(v, -1, 1))
    mouth = np.hypot(u / 0.47, (v - 0.86) / 0.14)
    outline = (np.abs(across) ** 3.2 + np.abs(v) ** np.where(v < 0, 2.6, 9)) ** (1 / 3.2)
    turn = np.arcsin(np.clip(across, -1, 1))
    ribs = 1 - 0.22 * np.abs(np.cos(3 * turn)) ** 30
    heat = np.exp(-np.hypot(u, 0.8 * (v - 0.7)) / 0.5) * (0.6 + 0.4 * np.cos(turn))
    paper = colour("d9481f") * 0.6 + colour("ffb84a") * 2.6 * heat[..., None]
    patch = image[rows, columns]
    shine(patch, "ff7a30", 0.3 * np.exp(-1.3 * np.hypot(u, v)))
    over(patch, paper * ribs[..., None], inside((1 - outline) * size / 2))
    over(patch, colour("ffdf9a") * 1.8, inside((1 - mouth) * size / 7))


def _bridge() -> Field:
    along = X - 1.33
    deck = 0.655 + 0.55 * along**2
    arches = np.maximum(
        inside(0.085 - distance(1.33, SHORE)),
        inside(0.052 - np.hypot(np.abs(along) - 0.18, Y - SHORE)),
    )
    posts = inside(0.0022 - np.abs(along % 0.03 - 0.015)) * inside(Y - deck + 0.026)
    rail = inside(0.0016 - np.abs(Y - deck + 0.018))
    return np.asarray(np.maximum(inside(Y - deck), np.maximum(posts, rail)) * (1 - arches))


def _pagoda(image: Image, x: float, ground: float) -> None:
    aside = np.abs(X - x)
    mask = inside(0.0018 - aside) * inside(Y - ground + 0.2)
    windows = np.zeros((HEIGHT, WIDTH))
    for storey in range(4):
        eaves, half = ground - 0.036 * (storey + 1), 0.062 - 0.009 * storey
        out = aside / half
        roof = inside(Y - eaves + 0.022 - 0.04 * out + 0.025 * out**2) * inside(half - aside)
        roof *= inside(eaves + 0.003 - 0.007 * out**4 - Y)
        mask = np.maximum(mask, np.maximum(roof, inside(half / 2 - aside) * inside(Y - eaves)))
        panes = inside(0.003 - np.abs(aside % 0.011 - 0.0055)) * inside(half * 0.36 - aside)
        windows += panes * inside(0.004 - np.abs(Y - eaves - 0.011))
    over(image, colour("07141f"), mask)
    shine(image, "ffa040", windows + blur(windows, 6))


def paint() -> Image:
    image = ramp(Y, {0.0: "04101f", 0.3: "08283c", 0.55: "12525c", 0.72: "4f7f70"})
    shine(image, "cfe8ff", 0.6 * stars(3, 1100) * smooth(Y, 0.6, 0.1))
    shine(image, "1d5560", 0.6 * smooth(fractal(X * 1.5, Y * 6 + X, 4), 0, 1))
    shine(image, "ff8a3c", 0.55 * np.exp(-distance(1.25, 0.74) / 0.16))
    for seed, base, hill in ((5, 0.68, "17454f"), (8, 0.73, "0e303c")):
        mist = ramp(Y, {base - 0.1: hill, base + 0.12: "4a6f68"})
        shine(mist, "ff8a3c", 0.4 * np.exp(-distance(1.3, 0.76) / 0.1))
        over(image, mist, inside(Y - skyline(seed, base, 0.1, 1.6)))
    random = np.random.default_rng(11)
    for size in np.sort(np.minimum(0.0028 * (1 + random.pareto(1.7, 330)), 0.026)):
        risen = random.random() ** 0.8
        x = (1.3 - 0.95 * risen**1.4 + random.normal(0, 0.12 + 0.3 * risen + 12 * size)) % RIGHT
        _lantern(image, x, 0.64 - 0.63 * risen, size, random.normal(0, 0.1))
    bank = SHORE + 0.01 - 0.085 * smooth(X, 0.95, 0.25) - 0.06 * smooth(X, 1.55, 1.8)
    woods = pines(12, bank, 170, 0.05) * np.maximum(inside(0.98 - X), inside(X - 1.58))
    over(image, colour("07141f"), np.maximum(woods, _bridge()))
    _pagoda(image, 0.3, 0.675)
    for x, y, size in NEAR_LANTERNS:
        _lantern(image, x, y, size, random.normal(0, 0.1))
    reflect(image, SHORE, "c8dce0", 13)
    return image
