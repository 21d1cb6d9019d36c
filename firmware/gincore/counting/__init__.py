"""What a player can count or guess from a view. The robots and the reasons both use it."""
