"""Turns a failed import into an error that says how to install the `search` extra."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def needs_extra() -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        raise ImportError(
            f"code search needs the search extra, opencorvus-sdk[search]: run pip install '.[search]' in the SDK's "
            f"folder ({error})",
            name=error.name,
        ) from error
