"""Statistics, grades and the report. It may import `history`."""
