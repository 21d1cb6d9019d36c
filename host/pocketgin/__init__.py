"""The desktop tool. Its public surface is the `pocketgin` command: see docs/commands.md."""
