"""Marking by hand: what awaits a person, who has it open, and each save."""
