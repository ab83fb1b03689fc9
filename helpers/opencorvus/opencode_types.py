"""The models of `client.opencode`. They work like those of `opencorvus.types`, and each loads when it is first used."""

from typing import TYPE_CHECKING

from opencode_api import models as _models

if TYPE_CHECKING:
    from opencode_api.models import *  # noqa: F403
else:
    __all__ = dir(_models)

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"there is no model named {name!r}")
        return getattr(_models, name)

    def __dir__() -> list[str]:
        return __all__
