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
        """GET /formatter"""
        from .status import FormatterStatus

        return FormatterStatus(self._requester)


class AsyncFormatterNamespace(AsyncBound):
    """`client.formatter`"""

    @cached_property
    def status(self) -> AsyncFormatterStatus:
        """GET /formatter"""
        from .status import AsyncFormatterStatus

        return AsyncFormatterStatus(self._requester)
