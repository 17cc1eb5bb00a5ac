from solutions.stats import mean


def facts():
    return {"our_mean": mean([4, 8, 15])}
