"""Makes `master`'s weights, and measures them at compiled speed. See docs/reference/robots.md."""
