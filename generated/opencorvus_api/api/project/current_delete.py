"""`project.current.delete`: DELETE /project/current"""

from __future__ import annotations

from os import PathLike
from typing import Literal

from ... import models as _models
from ...codec import given as _given
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[_models.ProjectDeleteResult] = Operation(
    "project.current.delete",
    "DELETE",
    "/project/current",
    reply="json",
    decode=lambda value: _models.ProjectDeleteResult.from_dict(value),
    default_directory=True,
)


def _call(reason: object, surface: object, directory: object) -> Call[_models.ProjectDeleteResult]:
    return Call(OPERATION, query={"directory": directory}, json=_given({"reason": reason, "surface": surface}))


class ProjectCurrentDelete(Bound):
    """Erase the server's records of the project, tasks included; source files stay."""

    def __call__(
        self,
        *,
        reason: str,
        surface: Literal[
            "api",
            "overlay.work_ledger",
            "overlay.selected_task",
            "overlay.composer_stop",
            "overlay.chat_request_stop",
            "overlay.interrupt_task",
            "overlay.archive_panel",
        ]
        | str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ProjectDeleteResult:
        """Erase the server's records of the project, tasks included; source files stay."""
        return self._requester.call(_call(reason, surface, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        reason: str,
        surface: Literal[
            "api",
            "overlay.work_ledger",
            "overlay.selected_task",
            "overlay.composer_stop",
            "overlay.chat_request_stop",
            "overlay.interrupt_task",
            "overlay.archive_panel",
        ]
        | str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ProjectDeleteResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(reason, surface, directory).plus(extra_query, extra_body, extra_headers))


class AsyncProjectCurrentDelete(AsyncBound):
    """Erase the server's records of the project, tasks included; source files stay."""

    async def __call__(
        self,
        *,
        reason: str,
        surface: Literal[
            "api",
            "overlay.work_ledger",
            "overlay.selected_task",
            "overlay.composer_stop",
            "overlay.chat_request_stop",
            "overlay.interrupt_task",
            "overlay.archive_panel",
        ]
        | str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ProjectDeleteResult:
        """Erase the server's records of the project, tasks included; source files stay."""
        return await self._requester.call(
            _call(reason, surface, directory).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        *,
        reason: str,
        surface: Literal[
            "api",
            "overlay.work_ledger",
            "overlay.selected_task",
            "overlay.composer_stop",
            "overlay.chat_request_stop",
            "overlay.interrupt_task",
            "overlay.archive_panel",
        ]
        | str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ProjectDeleteResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(reason, surface, directory).plus(extra_query, extra_body, extra_headers)
        )
