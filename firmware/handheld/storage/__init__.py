"""What the device keeps in flash. It imports no other part of `handheld`. See docs/formats.md."""
