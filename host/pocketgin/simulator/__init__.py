"""The virtual handheld, and ways to play it. It may import `link` and `history`.

It is the real firmware, on strict stand-ins for the hardware under it.
"""
