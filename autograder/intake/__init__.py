"""From whatever was handed in to a student's code and written answers."""
