"""From an answer's results to its faults, by name. `account.diagnose` is the way in."""
