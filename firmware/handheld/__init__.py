"""The device. docs/contributing.md says how its parts fit together."""

__version__ = "0.2.0"
