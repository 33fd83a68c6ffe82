"""Fitting the weights with which a softmax best foretells which of some rivals wins."""

import math
from operator import mul

RIDGE = 1.0
MOST_STEPS = 12
#: In mean log loss.
SETTLED = 1e-5


def fit_softmax(samples):
    """Newton's method on the likelihood. A sample is (each rival's features by name, the winner's index)."""
    names = list(max(samples[0][0], key=len))
    weights, last_loss = [0.0] * len(names), math.inf
    tables = [([[rival.get(name, 0) for name in names] for rival in rivals], won) for rivals, won in samples]
    for _ in range(MOST_STEPS):
        gradient, spread, loss = [-RIDGE * weight for weight in weights], [], 0.0
        for rows, winner in tables:
            odds = [math.exp(sum(map(mul, weights, row))) for row in rows]
            chances = [share / sum(odds) for share in odds]
            mean = [sum(map(mul, chances, column)) for column in zip(*rows, strict=True)]
            gradient = [g + won - m for g, won, m in zip(gradient, rows[winner], mean, strict=True)]
            loss -= math.log(chances[winner]) / len(tables)
            for row, root in zip(rows, map(math.sqrt, chances), strict=True):
                spread.append([root * (value - m) for value, m in zip(row, mean, strict=True)])
        if abs(last_loss - loss) < SETTLED:
            break
        columns, last_loss = list(zip(*spread, strict=True)), loss
        hessian = [[sum(map(mul, a, b)) + RIDGE * (a is b) for b in columns] for a in columns]
        weights = [weight + step for weight, step in zip(weights, solve(hessian, gradient), strict=True)]
    print(f"# {len(tables)} samples, log loss {loss:.4f}")
    return dict(zip(names, weights, strict=True))


def solve(matrix, vector):
    """Gauss-Jordan; the matrix is positive definite, so it needs no pivoting."""
    rows = [[*row, value] for row, value in zip(matrix, vector, strict=True)]
    for index in range(len(rows)):
        pivot = [value / rows[index][index] for value in rows[index]]
        rows = [[a - row[index] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
        rows[index] = pivot
    return [row[-1] for row in rows]
