"""Moodle: its download and grading worksheet in, and the two files that it imports out."""
