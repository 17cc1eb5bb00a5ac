"""Hidden checks, diagnosis and shrinking: from a student's work to a Result."""
