"""nbgrader's own commands and formgrader, served by this engine. Nothing else imports nbgrader."""
