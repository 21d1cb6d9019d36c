"""All that the player sees and presses. It may import `game`, `storage` and `hal`."""
