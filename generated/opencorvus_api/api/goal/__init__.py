"""`client.goal`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from ...runtime import AsyncBound, Bound

if TYPE_CHECKING:
    from .delete import AsyncGoalDelete, GoalDelete
    from .update_title import AsyncGoalUpdateTitle, GoalUpdateTitle


class GoalNamespace(Bound):
    """`client.goal`"""

    @cached_property
    def delete(self) -> GoalDelete:
        """Take a goal out of its task."""
        from .delete import GoalDelete

        return GoalDelete(self._requester)

    @cached_property
    def update_title(self) -> GoalUpdateTitle:
        """Rename one of a task's goals."""
        from .update_title import GoalUpdateTitle

        return GoalUpdateTitle(self._requester)


class AsyncGoalNamespace(AsyncBound):
    """`client.goal`"""

    @cached_property
    def delete(self) -> AsyncGoalDelete:
        """Take a goal out of its task."""
        from .delete import AsyncGoalDelete

        return AsyncGoalDelete(self._requester)

    @cached_property
    def update_title(self) -> AsyncGoalUpdateTitle:
        """Rename one of a task's goals."""
        from .update_title import AsyncGoalUpdateTitle

        return AsyncGoalUpdateTitle(self._requester)
