"""The device. docs/architecture.md says what each part holds, and what it may import."""

__version__ = "0.2.0"
