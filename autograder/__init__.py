"""A fair and fast grader for bilingual notebook courses, built on nbgrader."""
