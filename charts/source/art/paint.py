"""Painting in linear light. X and Y give each pixel's place, in picture heights from top left."""

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage  # type: ignore[import]

WIDTH, HEIGHT = 1600, 900
Field = NDArray[np.float64]  # A number for each pixel, row or column.
Image = NDArray[np.float64]  # Red, green and blue along a last axis.

X: Field = np.arange(WIDTH, dtype=np.float64)[None, :] / HEIGHT
Y: Field = np.arange(HEIGHT, dtype=np.float64)[:, None] / HEIGHT
RIGHT = WIDTH / HEIGHT
GAMMA = 2.2


def colour(code: str) -> Image:
    return np.asarray((np.array(list(bytes.fromhex(code))) / 255) ** GAMMA)


def ramp(field: Field, stops: dict[float, str]) -> Image:
    """Colours a field, blending between the stops as the eye would."""
    colours = np.array([colour(code) for code in stops.values()]) ** (1 / GAMMA)
    whole = np.broadcast_to(field, (HEIGHT, WIDTH))
    channels = [np.interp(whole, list(stops), channel) for channel in colours.T]
    return np.asarray(np.stack(channels, axis=-1) ** GAMMA)


def smooth(field: Field, start: float, end: float) -> Field:
    """0 at `start`, easing to 1 at `end`."""
    u = np.clip((field - start) / (end - start), 0, 1)
    return np.asarray(u * u * (3 - 2 * u))


def inside(depth: Field) -> Field:
    """An anti-aliased mask of where `depth` is positive."""
    return smooth(depth, -1 / HEIGHT, 1 / HEIGHT)


def distance(x: float, y: float) -> Field:
    return np.asarray(np.hypot(X - x, Y - y))


def fractal(x: Field, y: Field, seed: int, octaves: int = 6) -> Field:
    """Cloudy noise from about -1 to 1, whose largest features are a unit across."""
    lattice = np.random.default_rng(seed).uniform(-1, 1, (64, 64))
    lattice = ndimage.zoom(lattice, 8, mode="grid-wrap", grid_mode=True)
    place = np.array(np.broadcast_arrays(x, y)) * 8
    layers = (
        ndimage.map_coordinates(lattice, place * 2**n + 37 * n, order=1, mode="grid-wrap") / 1.9**n
        for n in range(octaves)
    )
    return np.asarray(sum(layers)) / 1.4


def over(image: Image, paint: Image, mask: Field) -> None:
    image += (paint - image) * mask[..., None]


def shine(image: Image, code: str, strength: Field) -> None:
    image += colour(code) * strength[..., None]


def blur(field: Field, pixels: float) -> Field:
    return np.asarray(ndimage.gaussian_filter(field, (pixels, pixels, 0)[: field.ndim]))


def stars(seed: int, count: int) -> Field:
    """Many faint ones, and a few bright enough to have a halo."""
    random = np.random.default_rng(seed)
    sky = np.zeros((HEIGHT, WIDTH))
    places = random.integers(HEIGHT, size=count), random.integers(WIDTH, size=count)
    sky[places] = np.minimum(0.25 * random.pareto(1.3, count), 14)
    return blur(sky, 0.7) + 0.8 * blur(sky, 3)


def skyline(seed: int, base: float, height: float, scale: float) -> Field:
    """The y of a mountain ridge in each column."""
    peaks = 1 - 1.6 * np.abs(fractal(X * scale, np.zeros(1), seed, 2))
    crags = fractal(X * scale * 4, np.zeros(1), seed + 1)
    return base - height * (peaks + 0.14 * crags)


def pines(seed: int, ground: Field, count: int, height: float) -> Field:
    """A mask of the ground with a wood standing on it."""
    random = np.random.default_rng(seed)
    mask = inside(Y - ground)
    for column in random.integers(WIDTH, size=count):
        tall = height * random.uniform(0.45, 1)
        near = slice(max(0, column - int(tall * HEIGHT)), column + int(tall * HEIGHT))
        down = (Y - ground[0, column]) / tall + 1
        boughs = tall * down * (0.12 + 0.09 * ((down * 11 + random.random()) % 1))
        tree = inside(boughs - np.abs(X[:, near] - X[0, column])) * (down < 1.1)
        mask[:, near] = np.maximum(mask[:, near], tree)
    return mask


def reflect(image: Image, shore: float, tint: str, seed: int) -> None:
    """Turns everything below the shore into rippled water."""
    first = int(shore * HEIGHT)
    depth = Y[first:] - shore
    nearness = depth + 0.05
    ripple = fractal((X - RIGHT / 2) * 1.1 / nearness, 9 / nearness, seed, 3)
    rows = (shore - 1.5 * depth + ripple * (0.002 + 0.09 * depth)) * HEIGHT
    columns = (X + ripple * 0.04 * depth) * HEIGHT
    above = ndimage.gaussian_filter(image[:first], (2.5, 1, 0))
    for channel, strength in enumerate(colour(tint)):
        seen = ndimage.map_coordinates(above[..., channel], [rows, columns], order=1, mode="mirror")
        image[first:, :, channel] = seen * strength * (1 - 1.3 * depth)


def develop(image: Image) -> bytes:
    """Adds bloom and a vignette, and gives 8-bit RGB with a little grain against banding."""
    glow = blur(np.maximum(image - 0.6, 0), 14)
    vignette = 1 - 0.4 * smooth(distance(RIGHT / 2, 0.5), 0.5, 1.15)
    light = np.maximum((image + 0.6 * glow) * vignette[..., None], 0)
    shown = np.tanh(light**1.5) ** (1 / 1.5 / GAMMA) * 255
    grain = np.random.default_rng(0).normal(0, 0.8, (HEIGHT, WIDTH, 1))
    return bytes(np.clip(shown + grain, 0, 255).round().astype(np.uint8).tobytes())
