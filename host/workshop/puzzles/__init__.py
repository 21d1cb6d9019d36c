"""Finds the course's puzzles, and confirms them. `python -m workshop.puzzles` does both."""
