"""Splits code and queries into words, for the model and for the keyword index."""

from __future__ import annotations

import re
from functools import lru_cache
from pathlib import PurePosixPath
from zlib import crc32

from py_rust_stemmers import SnowballStemmer

from ._chunks import Chunk

_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"  # These scripts use no spaces, so each character counts as a word.
_IDENTIFIER = re.compile(rf"[{_UNSPACED}]|[^\W{_UNSPACED}]+")
_WORD_BOUNDARY = re.compile(r"_+|(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")
_STOP_WORDS = re.compile(
    "an?|the|of|to|in|on|at|by|for|with|from|as|and|or|if|is|are|be|it|its|this|that|we|do|does|where|how|what|which"
)
_STEMMER = SnowballStemmer("english")


def spaced(text: str) -> str:
    """Remove punctuation and split identifiers: `getHTTPReply()` gives "get http reply"."""
    return " ".join(word for identifier in _IDENTIFIER.findall(text) for word in _parts(identifier))


def passage(path: str, chunk: Chunk) -> str:
    """Return the text to embed for a chunk. It adds the class and file names, which a method's body lacks."""
    return f"{spaced(f'{chunk.name} {chunk.parent} {_module(path)}')}\n{chunk.text}"


def keywords(path: str, chunk: Chunk) -> tuple[str, str, str]:
    """Return the terms of a chunk's name, surroundings and text.

    They are sorted digests, so the source cannot be read from them.
    """
    name = [*_terms(chunk.name), _digest(f"={chunk.name.lower()}")] if chunk.name else []
    name_terms, around, text = (
        " ".join(sorted(terms)) for terms in (name, _terms(f"{chunk.parent} {_module(path)}"), _terms(chunk.text))
    )
    return name_terms, around, text


def query_terms(query: str) -> list[str]:
    """Return the terms to search for. A single word or an identifier is also searched as a definition's name."""
    words = _IDENTIFIER.findall(query)
    significant = [word for word in words if not _STOP_WORDS.fullmatch(word.lower())] or words
    names = [word for word in words if len(words) == 1 or _WORD_BOUNDARY.search(word)]
    return list(dict.fromkeys([*_terms(" ".join(significant)), *(_digest(f"={name.lower()}") for name in names)]))


def _module(path: str) -> str:
    return " ".join(PurePosixPath(path).with_suffix("").parts[-2:])


def _terms(text: str) -> list[str]:
    return [term for identifier in _IDENTIFIER.findall(text) for term in _terms_of(identifier)]


@lru_cache(maxsize=2**15)
def _parts(identifier: str) -> tuple[str, ...]:
    return tuple(part.lower() for part in _WORD_BOUNDARY.split(identifier) if part)


@lru_cache(maxsize=2**15)
def _terms_of(identifier: str) -> tuple[str, ...]:
    parts = _parts(identifier)
    whole = ["".join(parts)] if len(parts) > 1 else []
    return tuple(_digest(_STEMMER.stem_word(word)) for word in (*parts, *whole))


def _digest(term: str) -> str:
    return f"{crc32(term.encode()):x}"
