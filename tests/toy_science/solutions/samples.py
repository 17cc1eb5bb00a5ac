import pandas as pd
from scipy import stats
from scipy.stats import norm


def standardised(values):
    """Each value's distance from the mean, in sample standard deviations."""
    return stats.zscore(values, ddof=1)


def tail(z):
    """The chance that a standard normal value is above `z`."""
    return norm.sf(z)


def totals(shops, days, amounts):
    """The sum of the amounts for each pair (shop, day)."""
    table = pd.DataFrame({"shop": shops, "day": days, "amount": amounts})
    return table.groupby(["shop", "day"])["amount"].sum().to_dict()
