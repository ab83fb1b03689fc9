"""`client.opencode.form`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from opencorvus_api.runtime import AsyncBound, Bound

if TYPE_CHECKING:
    from .list_ import AsyncFormList, FormList


class FormNamespace(Bound):
    """`client.opencode.form`"""

    @cached_property
    def list(self) -> FormList:
        """List the open questions of all sessions in this project."""
        from .list_ import FormList

        return FormList(self._requester)


class AsyncFormNamespace(AsyncBound):
    """`client.opencode.form`"""

    @cached_property
    def list(self) -> AsyncFormList:
        """List the open questions of all sessions in this project."""
        from .list_ import AsyncFormList

        return AsyncFormList(self._requester)
