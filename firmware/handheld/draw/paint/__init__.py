"""Tiles, and the painter that turns them into pixels. Nothing here knows what a scene is."""
