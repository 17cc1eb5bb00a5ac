"""The plain data that the engine's parts pass to each other."""
