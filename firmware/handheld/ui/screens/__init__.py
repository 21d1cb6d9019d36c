"""One class for each screen. A screen describes itself as a scene, and answers presses."""
