"""Cases for the exercises of lesson 02 that take a matrix."""

from collections.abc import Iterator, Sequence
from random import Random

import numpy as np

from autograder.checks import Case
from solutions.cases import draw


def is_count_matrix(matrix: np.ndarray) -> bool:
    is_square = matrix.ndim == 2 and len(matrix) == len(matrix.T) > 0
    return is_square and matrix.dtype.kind == "i" and matrix.min() >= 0


def matrix_case(*rows: Sequence[int]) -> Case:
    return Case(np.array(rows))


def random_matrices(counts: Sequence[int], sizes: Sequence[int], seed: int = 0) -> Iterator[Case]:
    """A matrix of each size, whose entries are drawn from `counts`."""
    random = Random(seed)
    for size in sizes:
        yield matrix_case(*(draw(random, counts, size) for _ in range(size)))
