COURSE_ID = "own"
LESSONS = ["words"]
LANGUAGES = ["en"]
LIMITS = {"notebook_mb": 0.1}
