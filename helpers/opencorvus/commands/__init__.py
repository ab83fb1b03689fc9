"""`client.commands`: the user's own shell lines, run where the agent's commands run."""

from .._core.shell import CommandResult
from ._client import AsyncCommands, Commands

__all__ = ["AsyncCommands", "CommandResult", "Commands"]
