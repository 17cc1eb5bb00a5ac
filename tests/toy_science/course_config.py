"""A course in one language, whose answers may use scipy and pandas."""

TITLE = {"en": "Toy science"}
LESSONS = ["samples"]
LANGUAGES = ["en"]
LIBRARIES = ["scipy", "pandas"]
