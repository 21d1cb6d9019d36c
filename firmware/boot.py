"""This does nothing. It is frozen so that MicroPython never runs a boot.py from the filesystem."""
