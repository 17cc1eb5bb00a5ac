"""A course on disk: its settings, its folder and its released lessons."""
