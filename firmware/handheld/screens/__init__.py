"""Each screen describes itself as a scene, and carries out the actions that it offers there."""
