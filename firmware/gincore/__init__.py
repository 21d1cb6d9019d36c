"""The rules of Gin Rummy and the robots, with no hardware and no I/O.

See docs/reference/library.md.
"""
