"""nbgrader's gradebook, its folders and its commands. Nothing else imports nbgrader."""
