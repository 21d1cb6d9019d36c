"""The emulated RP2040, under the official MicroPython image."""
