"""A course on something else, on which the engine is tested."""

COURSE_ID = "toy"
TITLE = {"en": "Toy course", "he": "קורס צעצוע"}
LESSONS = ["stats", "words"]
TIME_ZONE = "Asia/Jerusalem"
LIMITS = {"call_seconds": 0.4, "memory_mb": 300}
DEADLINES = {'stats': {'due': '2026-03-14 23:59', 'percent_per_day': 10, 'extensions': {'312345622': '2026-03-20 12:00'}}}
GROUP_SIZE = 2
