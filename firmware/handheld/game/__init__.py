"""What happens in the match, with no pixels. It may import `storage`."""
