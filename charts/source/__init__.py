"""Makes the bundled songs, their charts and covers, and the sounds of the game: `make songs`."""
