"""`client.formatter`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from ...runtime import AsyncBound, Bound

if TYPE_CHECKING:
    from .status import AsyncFormatterStatus, FormatterStatus


class FormatterNamespace(Bound):
    """`client.formatter`"""

    @cached_property
    def status(self) -> FormatterStatus:
        """List the code formatters, and whether each is on."""
        from .status import FormatterStatus

        return FormatterStatus(self._requester)


class AsyncFormatterNamespace(AsyncBound):
    """`client.formatter`"""

    @cached_property
    def status(self) -> AsyncFormatterStatus:
        """List the code formatters, and whether each is on."""
        from .status import AsyncFormatterStatus

        return AsyncFormatterStatus(self._requester)
