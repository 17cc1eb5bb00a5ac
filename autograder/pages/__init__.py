"""The pages that people read: feedback, marking, the report, the term, quizzes and the site."""
