def longest(words):
    """The first of the longest words."""
    return max(words, key=lambda word: len(word))
