"""`make bench`: each figure beside its budget. docs/reference/figures.md keeps the latest."""
