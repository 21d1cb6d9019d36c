"""Turns a scene into pixels: a layout makes tiles, and the painter sends those that changed."""
