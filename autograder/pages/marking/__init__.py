"""The marking page, and the server that gives it to a browser."""
