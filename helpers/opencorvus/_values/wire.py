"""Type names for the servers' JSON, and the form in which a model is named to them."""

from __future__ import annotations

from typing import Any

Json = dict[str, Any]


def model_reference(model: str) -> Json:
    """`provider/model` in wire form. The model's own id may hold more slashes."""
    provider, _, name = str(model).partition("/")
    if not (provider and name and isinstance(model, str)):
        raise ValueError(f"a model is named as 'provider/model', not as {model!r}")
    return {"providerID": provider, "modelID": name}
