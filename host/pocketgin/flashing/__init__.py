"""Builds the firmware and puts it on a board. It may import `link`."""
