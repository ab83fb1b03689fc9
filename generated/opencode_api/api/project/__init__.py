"""`client.opencode.project`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from opencorvus_api.runtime import AsyncBound, Bound

if TYPE_CHECKING:
    from .list_ import AsyncProjectList, ProjectList
    from .update import AsyncProjectUpdate, ProjectUpdate


class ProjectNamespace(Bound):
    """`client.opencode.project`"""

    @cached_property
    def list(self) -> ProjectList:
        """List the projects that the server knows."""
        from .list_ import ProjectList

        return ProjectList(self._requester)

    @cached_property
    def update(self) -> ProjectUpdate:
        """Change a project's name, icon or commands."""
        from .update import ProjectUpdate

        return ProjectUpdate(self._requester)


class AsyncProjectNamespace(AsyncBound):
    """`client.opencode.project`"""

    @cached_property
    def list(self) -> AsyncProjectList:
        """List the projects that the server knows."""
        from .list_ import AsyncProjectList

        return AsyncProjectList(self._requester)

    @cached_property
    def update(self) -> AsyncProjectUpdate:
        """Change a project's name, icon or commands."""
        from .update import AsyncProjectUpdate

        return AsyncProjectUpdate(self._requester)
