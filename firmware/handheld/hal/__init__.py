"""The hardware: all that touches `machine`. It imports no other part of `handheld`."""
