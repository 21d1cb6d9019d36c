"""Robots against each other, and both ends of the engine protocol. See docs/reference/engine.md."""
