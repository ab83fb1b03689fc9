"""The contract's models. Each loads when it is first used.

A model has snake_case attributes, `from_dict` and `to_dict`. A union's name, such as `Part` or `Event`, is an
alias of its members and `Unknown`, and works with `isinstance`.
"""

from typing import TYPE_CHECKING

from opencorvus_api import models as _models
from opencorvus_api.codec import UNSET as UNSET
from opencorvus_api.codec import DecodeError as DecodeError
from opencorvus_api.codec import Model as Model
from opencorvus_api.codec import Unknown as Unknown
from opencorvus_api.codec import Unset as Unset

if TYPE_CHECKING:
    from opencorvus_api.models import *  # noqa: F403
else:
    __all__ = ["UNSET", "DecodeError", "Model", "Unknown", "Unset", *dir(_models)]

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"there is no model named {name!r}")
        return getattr(_models, name)

    def __dir__() -> list[str]:
        return __all__
