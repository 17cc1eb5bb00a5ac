"""Students, attempts, results and marks, in nbgrader's gradebook.db and submitted/."""
