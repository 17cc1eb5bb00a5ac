"""Source and solutions to release."""
