"""Statistics and grades. It may import `history`."""
