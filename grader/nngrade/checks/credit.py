"""Partial credit for results."""

from fractions import Fraction

QUARTER = Fraction(1, 4)


def partial_credit(share: Fraction, *, uses_every_input: bool) -> tuple[Fraction, Fraction]:
    """The credit for a program that is not all right, and the most that `results` may then earn in all.

    The share of right answers alone is a poor score, since a constant answer is often right.
    """
    return (QUARTER + share / 2, Fraction(1)) if uses_every_input else (share / 4, QUARTER)
