"""The servers' JSON, and the few readers of it that are the same for both."""

from __future__ import annotations

from typing import Any

Json = dict[str, Any]


def model_reference(model: str) -> Json:
    """`provider/model` in wire form. The model's own id may hold more slashes."""
    provider, _, name = str(model).partition("/")
    if not (provider and name and isinstance(model, str)):
        raise ValueError(f"a model is named as 'provider/model', not as {model!r}")
    return {"providerID": provider, "modelID": name}


def session_of(event: Json) -> str | None:
    """The session that an event is about. A new session counts as news about its parent."""
    properties = _mapping(event.get("properties"))
    subject = _mapping(properties.get("part") or properties.get("info"))
    if event.get("type") == "session.created":
        return subject.get("parentID")
    return properties.get("sessionID") or subject.get("sessionID")


def _mapping(value: object) -> Json:
    return value if isinstance(value, dict) else {}
