"""A course on something else, on which the engine is tested."""

COURSE_ID = "toy"
TITLE = {"en": "Toy course", "he": "קורס צעצוע"}
LESSONS = ["stats", "words"]
TIME_ZONE = "Asia/Jerusalem"
LIMITS = {"call_seconds": 0.4, "memory_mb": 300}
