"""Checks of options and arguments. Each kind of mistake has one wording."""

from __future__ import annotations

import math
from collections.abc import Collection, Iterable, Sequence
from numbers import Number
from typing import Any


class WrongKindError(TypeError, ValueError):
    """A value of the wrong type. Programs may catch it as either of its bases."""


def names(where: str, options: Iterable[str], known: Iterable[str]) -> None:
    """Refuse an option that would otherwise be ignored."""
    if unknown := set(options).difference(known):
        raise TypeError(f"{where} has no option {', '.join(sorted(unknown))}; it takes {', '.join(sorted(known))}")


def instance(name: str, value: object, kind: Any, wanted: str) -> None:
    """Refuse a value that is not a `kind`. The error shows only its type, since it may be a secret."""
    if not isinstance(value, kind):
        raise WrongKindError(f"{name} must be {wanted}, not {type(value).__name__}")


def function(name: str, value: object) -> None:
    """Refuse anything but a function or None."""
    if value is not None and not callable(value):
        raise WrongKindError(f"{name} must be a function, not {type(value).__name__}")


def text(name: str, value: Any) -> None:
    """Refuse anything but a string that holds more than white space."""
    instance(name, value, str, "a string")
    if not value.strip():
        raise ValueError(f"{name} is empty")


def choice(name: str, value: object, choices: Collection[str]) -> None:
    if value not in tuple(choices):
        raise ValueError(f"{name} must be one of {', '.join(map(repr, choices))}, not {value!r}")


def number(name: str, value: Any, *, whole: bool = False, zero: bool = False, finite: bool = False) -> None:
    """Refuse anything but a number above 0, or with `zero` from 0 up."""
    noun = "a whole number" if whole else "a finite number" if finite else "a number"
    problem = f"{name} must be {noun}{', 0 or more' if zero else ' above 0'}, not {value!r}"
    given = value
    if isinstance(value, bool | complex) or not isinstance(value, int if whole else Number):
        raise WrongKindError(problem)
    if given != given or not (given >= 0 if zero else given > 0) or (finite and given == math.inf):
        raise ValueError(problem)


def some_of(names: Sequence[str], most: int = 5) -> str:
    """The start of a list, for a message."""
    return ", ".join(map(repr, names[:most])) + (f" and {len(names) - most} more" if len(names) > most else "")
