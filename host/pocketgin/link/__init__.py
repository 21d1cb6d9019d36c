"""The desktop's end of the cable: see docs/serial.md. It may import `history`."""
