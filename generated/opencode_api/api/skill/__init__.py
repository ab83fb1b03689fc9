"""`client.opencode.skill`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from opencorvus_api.runtime import AsyncBound, Bound

if TYPE_CHECKING:
    from .list_ import AsyncSkillList, SkillList


class SkillNamespace(Bound):
    """`client.opencode.skill`"""

    @cached_property
    def list(self) -> SkillList:
        """List the skills that agents can load in this project."""
        from .list_ import SkillList

        return SkillList(self._requester)


class AsyncSkillNamespace(AsyncBound):
    """`client.opencode.skill`"""

    @cached_property
    def list(self) -> AsyncSkillList:
        """List the skills that agents can load in this project."""
        from .list_ import AsyncSkillList

        return AsyncSkillList(self._requester)
