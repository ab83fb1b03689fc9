"""The models that a server can use, with their limits and prices."""

from __future__ import annotations

import builtins
from difflib import get_close_matches
from typing import TYPE_CHECKING, Unpack

from .._backends import backend_of
from .._core.io import drive
from .._values.models import Model, TokenCounts
from ..errors import NotFoundError

if TYPE_CHECKING:
    from .._runtime import Runtime


async def find(runtime: Runtime, usable: list[Model], model: str | None) -> Model:
    if model is None and not (model := await (await backend_of(runtime)).default_model()):
        raise _not_found("the server's config names no default model: name one with model=")
    models = {each.id: each for each in usable}
    if model not in models:
        similar = [id for id in models if id.endswith(f"/{model}")] or get_close_matches(str(model), models)
        hint = f"did you mean {' or '.join(similar[:3])}?" if similar else "client.models.list() gives their ids"
        raise _not_found(f"the server has no usable model {model!r}: {hint}")
    return models[model]


def _not_found(text: str) -> NotFoundError:
    return NotFoundError(text, status_code=404, name="ModelNotFoundError")


class AsyncModels:
    """`Models` for the async client."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime

    async def list(self) -> builtins.list[Model]:
        """List the models of every connected provider. See `Models.list`."""
        return sorted(await (await backend_of(self._runtime)).models(), key=lambda model: model.id)

    async def get(self, model: str | None = None) -> Model:
        """Look up one model. See `Models.get`."""
        return await find(self._runtime, await self.list(), model)

    async def estimate_cost(self, model: str | None = None, **tokens: Unpack[TokenCounts]) -> float:
        """Work out what one call of a model costs, at the server's prices. See `Models.estimate_cost`."""
        return (await self.get(model)).estimate_cost(**tokens)


class Models:
    """The usable models. Each call asks the server, since its settings can change."""

    def __init__(self, runtime: Runtime) -> None:
        self._logic = AsyncModels(runtime)

    def list(self) -> builtins.list[Model]:
        """List the models of every connected provider.

        Returns:
            The models, in the order of their ids.
        """
        return drive(self._logic.list())

    def get(self, model: str | None = None) -> Model:
        """Look up one model.

        Args:
            model: As `provider/model`. The default is the one in the server's config.

        Returns:
            The model, with its limits and prices.

        Raises:
            NotFoundError: The server cannot use the model, or its config names no default.
        """
        return drive(self._logic.get(model))

    def estimate_cost(self, model: str | None = None, **tokens: Unpack[TokenCounts]) -> float:
        """Work out what one call of a model costs, at the server's prices.

        Args:
            model: As `provider/model`. The default is the one in the server's config.
            **tokens: See `TokenCounts`.

        Returns:
            Dollars.

        Raises:
            NotFoundError: The server cannot use the model, or its config names no default.
            UnsupportedError: The server knows no price for the model.
        """
        return drive(self._logic.estimate_cost(model, **tokens))
