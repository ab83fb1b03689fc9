"""The words of code and of queries, for the model and for the keyword index."""

from __future__ import annotations

import re
from functools import lru_cache
from pathlib import PurePosixPath
from zlib import crc32

from py_rust_stemmers import SnowballStemmer

from ._chunks import Chunk

_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"  # scripts without spaces, in which each character counts as a word
_IDENTIFIER = re.compile(rf"[{_UNSPACED}]|[^\W{_UNSPACED}]+")
_JOINT = re.compile(r"_+|(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")
_FILLERS = re.compile(
    "an?|the|of|to|in|on|at|by|for|with|from|as|and|or|if|is|are|be|it|its|this|that|we|do|does|where|how|what|which"
)
_STEMMER = SnowballStemmer("english")


def spaced(text: str) -> str:
    """Text without punctuation, and with identifiers split: `getHTTPReply()` gives "get http reply"."""
    return " ".join(word for identifier in _IDENTIFIER.findall(text) for word in _parts(identifier))


def passage(path: str, chunk: Chunk) -> str:
    """What is embedded for a chunk. A method's body seldom names its class or its file."""
    return f"{spaced(f'{chunk.name} {chunk.parent} {_module(path)}')}\n{chunk.text}"


def keywords(path: str, chunk: Chunk) -> tuple[str, str, str]:
    """The terms of a chunk's name, of its surroundings and of its text. Being sorted digests, they spell no source."""
    name = [*_terms(chunk.name), _digest(f"={chunk.name.lower()}")] if chunk.name else []
    name_terms, around, text = (
        " ".join(sorted(terms)) for terms in (name, _terms(f"{chunk.parent} {_module(path)}"), _terms(chunk.text))
    )
    return name_terms, around, text


def query_terms(query: str) -> list[str]:
    """The terms to look for. A word that stands alone, or is written as an identifier, may be a definition's name."""
    words = _IDENTIFIER.findall(query)
    telling = [word for word in words if not _FILLERS.fullmatch(word.lower())] or words
    names = [word for word in words if len(words) == 1 or _JOINT.search(word)]
    return list(dict.fromkeys([*_terms(" ".join(telling)), *(_digest(f"={name.lower()}") for name in names)]))


def _module(path: str) -> str:
    return " ".join(PurePosixPath(path).with_suffix("").parts[-2:])


def _terms(text: str) -> list[str]:
    return [term for identifier in _IDENTIFIER.findall(text) for term in _terms_of(identifier)]


@lru_cache(maxsize=2**15)
def _parts(identifier: str) -> tuple[str, ...]:
    return tuple(part.lower() for part in _JOINT.split(identifier) if part)


@lru_cache(maxsize=2**15)
def _terms_of(identifier: str) -> tuple[str, ...]:
    parts = _parts(identifier)
    whole = ["".join(parts)] if len(parts) > 1 else []
    return tuple(_digest(_STEMMER.stem_word(word)) for word in (*parts, *whole))


def _digest(term: str) -> str:
    return f"{crc32(term.encode()):x}"
