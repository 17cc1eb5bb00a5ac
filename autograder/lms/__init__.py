"""Moodle, Canvas, rosters and CSV: what comes from a learning system, and what goes back to it."""
