"""Test code that runs agents: a real server, a scripted model, and no network."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .model import ScriptedModel
    from .request import ModelRequest
    from .sandbox import Sandbox, isolated_env
    from .steps import Stall, Step, call, disconnect, fail, finish, say, stall, think, usage

__all__ = [
    "ModelRequest",
    "Sandbox",
    "ScriptedModel",
    "Stall",
    "Step",
    "call",
    "disconnect",
    "fail",
    "finish",
    "isolated_env",
    "say",
    "stall",
    "think",
    "usage",
]

_MODULES = {"ModelRequest": "request", "Sandbox": "sandbox", "ScriptedModel": "model", "isolated_env": "sandbox"}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        # pytest imports this package for its plugin in every run, so nothing loads before it is used.
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f".{_MODULES.get(name, 'steps')}", __name__), name)
