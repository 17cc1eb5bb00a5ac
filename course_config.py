"""The course's settings. Plain values only: this file is read, never run."""

COURSE_ID = "metrics"  # the course's name in nbgrader's gradebook and exchange
TITLE = {"en": "How to judge a classifier", "he": "איך מעריכים מסווג"}

# Each is a folder in source/ and in solutions/checks/.
LESSONS = [
    "01-accuracy",
    "02-confusion-matrix",
    "03-precision-recall",
    "04-roc-auc",
    "05-rare-classes",
    "06-choosing-a-model",
    "07-calibration",
    "08-honest-testing",
]

# A notebook is released in each. The first is for students whose language is unknown.
LANGUAGES = ["he", "en"]

# What answers may import beside the standard library, numpy and matplotlib, such as "scipy".
LIBRARIES = []

# The zone of the dates below, and of the dates in Moodle's grading worksheet.
TIME_ZONE = "Asia/Jerusalem"

# Each day or part of a day late costs percent_per_day of the lesson's maximum.
DEADLINES = {
    # "01-accuracy": {
    #     "due": "2027-03-14 23:59",
    #     "percent_per_day": 10,
    #     "grace_minutes": 15,
    #     "max_percent": 30,  # the most that lateness can cost
    #     "cutoff": "2027-03-28 23:59",  # later work earns nothing
    #     "counts": "best",  # of a student's attempts; by default "latest"
    #     "extensions": {"012345674": "2027-03-21 23:59"},  # by student id
    # },
}

# Exercises that still get feedback, and are left out of the grade. These are the optional ones.
UNGRADED = {
    # "02-confusion-matrix": ["most_confused_pair"],
    # "03-precision-recall": ["specificity"],
    # "04-roc-auc": ["auc_by_pairs", "plot_roc"],
    # "05-rare-classes": ["macro_f1", "micro_f1"],
    # "06-choosing-a-model": ["bootstrap_interval", "paired_bootstrap", "word_error_rate"],
    # "07-calibration": ["recalibrate"],
}

# How many students may hand in one submission. Moodle's group assignments need no setting.
GROUP_SIZE = 1

# How `course term` adds the lessons up: alike, with nothing here. See the manual's term.md.
TERM = {
    # "weights": {"06-choosing-a-model": 2},  # a lesson that is not listed weighs 1
    # "best": 5,  # how many lessons count
    # "excused": {"012345674": ["02-confusion-matrix"]},  # by student id
}

# Windows and macOS have no sandbox. This lets students' code run there, with your own rights.
# ALLOW_NO_SANDBOX = True

# Decides the questions of `course quiz`, so keep it secret. `course init` draws a new one.
# QUIZ_SEED = "..."

# The manual's sandbox.md lists every limit and its default.
LIMITS = {
    "notebook_mb": 50,
    "call_seconds": 3,  # CPU time for one call of a student's function
    "memory_mb": 1024,
}
