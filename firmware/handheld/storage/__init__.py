"""What the device keeps in flash. It imports no other part of `handheld`.

See docs/reference/formats.md.
"""
