"""Canvas: its download and gradebook in, and the two files that it imports out."""
