"""Pins in, actions out. controls.py is the one path from a press to what it means."""
