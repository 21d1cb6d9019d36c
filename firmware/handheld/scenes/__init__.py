"""What is shown and what can be done, as data. The display draws it, and the terminal prints it."""
