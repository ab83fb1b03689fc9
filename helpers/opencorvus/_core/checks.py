"""Checks of options and arguments. Each kind of mistake has one wording."""

from __future__ import annotations

import math
import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from numbers import Number
from typing import Any

_HEADER_NAME = re.compile(r"[!#$%&'*+.^_`|~0-9A-Za-z-]+")
_HEADER_VALUE = re.compile(r"[\t -~]*")


def names(where: str, options: Iterable[str], known: Iterable[str]) -> None:
    """Refuse an option that would otherwise be ignored."""
    if unknown := set(options).difference(known):
        raise TypeError(f"{where} has no option {', '.join(sorted(unknown))}; it takes {', '.join(sorted(known))}")


def instance(name: str, value: object, kind: Any, wanted: str) -> None:
    """Refuse a value that is not a `kind`. The error shows only its type, since it may be a secret."""
    if not isinstance(value, kind):
        raise TypeError(f"{name} must be {wanted}, not {type(value).__name__}")


def function(name: str, value: object) -> None:
    """Refuse anything but a function or None."""
    if value is not None and not callable(value):
        raise TypeError(f"{name} must be a function, not {type(value).__name__}")


def text(name: str, value: Any) -> None:
    """Refuse anything but a string that holds more than white space."""
    instance(name, value, str, "a string")
    if not value.strip():
        raise ValueError(f"{name} is empty")


def choice(name: str, value: object, choices: Collection[str]) -> None:
    if value not in tuple(choices):
        raise ValueError(f"{name} must be one of {', '.join(map(repr, choices))}, not {value!r}")


def number(name: str, value: Any, *, whole: bool = False, zero: bool = False, finite: bool = False) -> None:
    """Refuse anything but a number above 0. With `zero`, 0 is accepted too."""
    noun = "a whole number" if whole else "a finite number" if finite else "a number"
    problem = f"{name} must be {noun}{', 0 or more' if zero else ' above 0'}, not {value!r}"
    given = value
    if isinstance(value, bool | complex) or not isinstance(value, int if whole else Number):
        raise TypeError(problem)
    if given != given or not (given >= 0 if zero else given > 0) or (finite and given == math.inf):
        raise ValueError(problem)


def headers(given: Mapping[str, object]) -> dict[str, str]:
    """Check headers, and return them with lower-case names. An error never shows a value, which may be a secret."""
    clean = {}
    for name, value in given.items():
        if value is None:
            continue
        text = str(value).strip()
        if not _HEADER_NAME.fullmatch(name):
            raise ValueError("a header's name must be one word of ASCII letters, digits and hyphens")
        if not _HEADER_VALUE.fullmatch(text):
            raise ValueError(f"the value of the header {name} must be one line of printable ASCII")
        clean[name.lower()] = text
    return clean


def some_of(names: Sequence[str], most: int = 5) -> str:
    """Format the first few names of a list for a message."""
    return ", ".join(map(repr, names[:most])) + (f" and {len(names) - most} more" if len(names) > most else "")
