"""How long a run waits for each thing."""

from .._core.sources import Timing

__all__ = ["Timing"]
