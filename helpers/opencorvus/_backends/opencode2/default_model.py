"""Keeps a prompt that names no model from going to the vendor's hosted one."""

from __future__ import annotations

from ..._runtime import Runtime
from ..._values.wire import Json
from ..no_model import VENDOR, is_free_hosted, no_model_error
from . import routes


async def check_default(runtime: Runtime, mode: str | None) -> None:
    """Raise unless the user has set up the model that the server would choose."""
    default = await routes.default_model.read_now(runtime)
    if default and not is_free_hosted(default["providerID"], default.get("settings")):
        return
    if any(agent["id"] == (mode or "build") and agent.get("model") for agent in await routes.agents(runtime)):
        return
    # The server also falls back on its own model when the one in the config cannot be used.
    named = [model for entry in await routes.config(runtime) if (model := (entry.get("info") or {}).get("model"))]
    if not (default and named and _provider_of(named[-1]) == VENDOR):
        raise no_model_error()


def _provider_of(model: str | Json) -> str | None:
    return model.partition("/")[0] if isinstance(model, str) else model.get("providerID")
