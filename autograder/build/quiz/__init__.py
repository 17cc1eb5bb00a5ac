"""Questions by hand: from a lesson's families and a seed to proven variants."""
