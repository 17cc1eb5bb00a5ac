"""Processes, confinement and the pool: everything that knows an operating system."""
