"""Legal oddities: renamed parameters, prints, a stacked array and roundabout formulas."""

import numpy as np


def pr_curve(truth, s):
    cuts, rows = [max(s)], []
    while cuts[-1] > -np.inf:
        cuts.append(max((x for x in s if x < cuts[-1]), default=-np.inf))
    for cut in cuts[1:]:
        flagged = [t for t, x in zip(truth, s) if not x <= cut]
        rows.append([np.mean(flagged), sum(flagged) / sum(truth), cut])
    print("points:", len(rows))
    return np.array(rows).T


def average_precision(truth, s):
    p, r, _ = pr_curve(truth, s)
    return np.array(np.average(p, weights=np.ediff1d(r, to_begin=r[0])))


def precision_at_prevalence(sensitivity, fallout, prior):
    print("Bayes!")
    if sensitivity * prior == 0:
        return 0 if fallout * (1 - prior) else np.nan
    return 1 / (1 + fallout / sensitivity * (1 - prior) / prior)


def harmonic(hits, said, were):
    if not hits:
        return 0 if said or were else np.nan
    return 2 / (said / hits + were / hits)


def three(a, b, c):
    a, b = [str(x) for x in a], [str(x) for x in b]
    return list(zip(a, b)).count((str(c), str(c))), b.count(str(c)), a.count(str(c))


def macro_f1(a, b, which):
    return np.nanmean([harmonic(*three(a, b, c)) for c in which])


def micro_f1(a, b, which):
    return harmonic(*map(sum, zip(*(three(a, b, c) for c in which))))
