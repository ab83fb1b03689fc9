"""A result as a notebook shows it. What a model wrote stays text: as Markdown, an image in it could send data away."""

from __future__ import annotations

from collections.abc import Sequence
from html import escape


def as_html(text: str, facts: Sequence[str], details: Sequence[str] = ()) -> str:
    """The text, a line of facts under it, and a list that opens from that line."""
    body = f'<div style="white-space: pre-wrap">{escape(text)}</div>'
    line = f"<small>{escape(' · '.join(filter(None, facts)))}</small>"
    items = "".join(f"<li><code>{escape(detail[:200])}</code></li>" for detail in details)
    return body + (f"<details><summary>{line}</summary><ul>{items}</ul></details>" if items else line)
