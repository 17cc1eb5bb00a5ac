"""Checks, a Work and a Runner go in, and a Result comes out. Nothing here knows a system."""
