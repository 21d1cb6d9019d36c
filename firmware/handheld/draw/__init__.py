"""A layout for each kind of scene turns it into tiles, and the renderer shows those."""
