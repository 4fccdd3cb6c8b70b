"""The bundled songs. Each module holds a score, its mix and its charts."""

from . import first_light

SONGS = [first_light.SONG]
