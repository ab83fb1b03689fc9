"""`client.opencode.model`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from opencorvus_api.runtime import AsyncBound, Bound

if TYPE_CHECKING:
    from .default import AsyncModelDefault, ModelDefault
    from .list_ import AsyncModelList, ModelList


class ModelNamespace(Bound):
    """`client.opencode.model`"""

    @cached_property
    def default(self) -> ModelDefault:
        """Read the model that a session gets when it names none. The reply can hold API keys."""
        from .default import ModelDefault

        return ModelDefault(self._requester)

    @cached_property
    def list(self) -> ModelList:
        """List the usable models, with their limits and prices. The reply can hold API keys."""
        from .list_ import ModelList

        return ModelList(self._requester)


class AsyncModelNamespace(AsyncBound):
    """`client.opencode.model`"""

    @cached_property
    def default(self) -> AsyncModelDefault:
        """Read the model that a session gets when it names none. The reply can hold API keys."""
        from .default import AsyncModelDefault

        return AsyncModelDefault(self._requester)

    @cached_property
    def list(self) -> AsyncModelList:
        """List the usable models, with their limits and prices. The reply can hold API keys."""
        from .list_ import AsyncModelList

        return AsyncModelList(self._requester)
