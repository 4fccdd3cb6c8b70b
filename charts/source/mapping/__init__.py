"""Turns a score into charts: which sounds get notes, in which lanes, and how they move."""
