"""The serial protocol of docs/serial.md. It may import `game` and `storage`."""
