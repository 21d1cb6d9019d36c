"""The screens that look back at hands and matches."""
