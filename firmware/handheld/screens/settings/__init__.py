"""The options, and the self-test."""
