"""Secret: each lesson's reference module, and its hidden checks."""
