"""What is changed in formgrader, for the lessons of a course_config.py only."""
