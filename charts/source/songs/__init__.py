"""The bundled songs. Each module holds a score, its mix and its charts."""

from . import escape_velocity, first_light, paper_lanterns

SONGS = [first_light.SONG, paper_lanterns.SONG, escape_velocity.SONG]
