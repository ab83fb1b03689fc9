"""Checking and building request headers."""

from __future__ import annotations

import re
from base64 import b64encode
from collections.abc import Mapping

_HEADER_NAME = re.compile(r"[!#$%&'*+.^_`|~0-9A-Za-z-]+")
_HEADER_VALUE = re.compile(r"[\t -~]*")


def clean_headers(headers: Mapping[str, object]) -> dict[str, str]:
    """Headers under lower-case names. An error never shows a value, which may be a secret."""
    clean = {}
    for name, value in headers.items():
        if value is None:
            continue
        text = str(value).strip()
        if not _HEADER_NAME.fullmatch(name):
            raise ValueError("a header's name must be one word of ASCII letters, digits and hyphens")
        if not _HEADER_VALUE.fullmatch(text):
            raise ValueError(f"the value of the header {name} must be one line of printable ASCII")
        clean[name.lower()] = text
    return clean


def basic(username: str, password: str) -> str:
    """The `Authorization` value of Basic auth."""
    return "Basic " + b64encode(f"{username}:{password}".encode()).decode()
