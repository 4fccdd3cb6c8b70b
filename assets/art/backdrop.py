"""Paints the game's own background: an aurora over hills, with notes falling like rain.

Run it from the project's root. It needs ffmpeg, and writes assets/backdrop.jpg.
"""

import subprocess

import numpy as np
from numpy.typing import NDArray

WIDTH, HEIGHT = 1920, 1080
Field = NDArray[np.float64]

# Both are in picture heights.
X: Field = np.arange(WIDTH)[None, :] / HEIGHT
Y: Field = np.arange(HEIGHT)[:, None] / HEIGHT


def tinted(strength: Field, hex_colour: int) -> Field:
    channels = np.array([hex_colour >> 16, hex_colour >> 8 & 255, hex_colour & 255]) / 255
    return np.asarray(strength[..., None] * channels)


def wave(random: np.random.Generator, frequency: float, octaves: int) -> Field:
    """A line that wanders between about -1 and 1."""
    line = np.zeros_like(X)
    for octave in range(octaves):
        line += np.sin(X * frequency * 1.93**octave + random.uniform(0, 7)) * 0.55 ** (octave + 1)
    return line


def curtain(random: np.random.Generator, hem: Field, height: float) -> Field:
    """Light that ends sharply at the hem and streams upwards from it."""
    above = hem + 0.05 * wave(random, 4, 3) - Y
    rays = 1 + 0.3 * wave(random, 21, 4)
    return np.asarray(np.exp(-np.maximum(above, 0) / (height * rays)) / (1 + np.exp(-above / 0.016)))


def falling_notes(random: np.random.Generator) -> Field:
    light = np.zeros((HEIGHT, WIDTH))
    for _ in range(70):
        x, y, nearness = random.uniform(0, 1.78), random.uniform(0, 0.8), random.uniform(0.3, 1) ** 2
        across = np.exp(-(((X - x) / (0.0006 + 0.0011 * nearness)) ** 2))
        along = np.exp(-np.abs(Y - y) / np.where(Y < y, 0.004 + 0.07 * nearness**2, 0.002))
        light += across * along * (0.25 + 0.6 * nearness)
    return light


def paint() -> Field:
    random = np.random.default_rng(11)
    everywhere = np.ones((HEIGHT, WIDTH))
    sky = tinted(everywhere * (1 - Y), 0x0D1240) + tinted(everywhere * Y, 0x37278C)
    sky += tinted(0.85 * curtain(random, 0.62 - 0.3 * X, 0.17) * np.exp(-X / 1.1), 0x2FE0F0)
    sky += tinted(0.5 * curtain(random, 0.12 + 0.24 * X, 0.2) * (X / 1.78) ** 1.5, 0x9D6BFF)
    sky += tinted(0.85 * np.exp(-np.hypot((X - 1.5) / 0.55, (Y - 0.84) / 0.2)), 0xFF5F9A)
    sky += tinted(falling_notes(random), 0xDDF4FF)
    for top, colour in ((0.79, 0x2B2472), (0.86, 0x191856), (0.94, 0x0B0D30)):
        depth = Y - top - 0.06 * wave(random, 3.6, 7)
        cover = np.clip(depth * HEIGHT, 0, 1)[..., None]
        sky = sky * (1 - cover) + cover * tinted(1 + 2.5 * np.maximum(depth, 0), colour)
    # Grain keeps the gradients from banding.
    return np.asarray(np.clip(sky * 255 + random.normal(0, 0.7, sky.shape), 0, 255))


if __name__ == "__main__":
    subprocess.run(
        ["ffmpeg", "-v", "error", "-y", "-f", "rawvideo", "-pix_fmt", "rgb24"]
        + ["-s", f"{WIDTH}x{HEIGHT}", "-i", "-", "-q:v", "1", "-qmin", "1", "assets/backdrop.jpg"],
        input=paint().astype(np.uint8).tobytes(),
        check=True,
    )
