"""The pytest plugin of the hidden checks, under its released name."""
