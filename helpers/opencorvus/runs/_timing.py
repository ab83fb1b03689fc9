"""How long a run waits for each thing."""

from .._base.sources import Timing

__all__ = ["Timing"]
