"""Gives the server the answer to an approval or a question. It needs no run, only the request's id."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, NamedTuple

from .._backends.message_api import routes
from .._core.logs import log
from .._values.wire import Json
from ..errors import NotFoundError

if TYPE_CHECKING:
    from .._backends.message_api.backend import Dialect
    from .._runtime import Runtime


class Answer(NamedTuple):
    """An answer as it is sent: its route, the id in that route, and its body."""

    route: routes.Route
    id: str
    body: Json
    directory: str | None = None

    @classmethod
    def to_approval(cls, dialect: Dialect, request_id: str, denial: str | None) -> Answer:
        """Allow once, or deny with this reason."""
        return cls(routes.reply_permission, request_id, dialect.decision(denial))

    @classmethod
    def to_question(cls, request_id: str, answers: list[list[str]] | None) -> Answer:
        """Give these answers, or with None refuse to."""
        if answers is None:
            return cls(routes.reject_question, request_id, {})
        return cls(routes.reply_question, request_id, {"answers": answers})

    async def send(self, runtime: Runtime) -> None:
        """A second answer changes nothing on either server, so it is safe to repeat one that may have been lost."""
        try:
            await self.route(runtime, self.id, json=self.body, directory=self.directory)
        except NotFoundError:
            log.debug("%s was already answered", self.id)


async def refuse_open(
    runtime: Runtime, dialect: Dialect, owned: Callable[[Json], bool], known: Iterable[Json] = ()
) -> None:
    """Deny the open requests of work that was stopped. Both servers would list them for ever.

    `known` are the open approvals that events told of. They stand in for a list that the server cannot give.
    """
    approvals = await dialect.open_approvals(runtime)
    for raw in filter(owned, [*(known if approvals is None else approvals), *await routes.questions(runtime)]):
        if "questions" in raw:
            await Answer.to_question(raw["id"], None).send(runtime)
        else:
            await Answer.to_approval(dialect, raw["id"], "The turn was interrupted.").send(runtime)
