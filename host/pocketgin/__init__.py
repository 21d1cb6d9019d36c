"""The desktop tool. Only the `pocketgin` command is public: see docs/reference/commands.md."""
