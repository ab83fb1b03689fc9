"""The providers' wire formats that the scripted model speaks."""

from __future__ import annotations

from typing import Literal, TypeAlias

from .anthropic import Anthropic
from .base import Api
from .google import Google
from .openai import OpenAI

ApiName: TypeAlias = Literal["openai", "anthropic", "google"]
APIS: dict[str, type[Api]] = {"openai": OpenAI, "anthropic": Anthropic, "google": Google}
