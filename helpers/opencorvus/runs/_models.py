"""The models that a server can use, with their limits and prices."""

from __future__ import annotations

import builtins
from difflib import get_close_matches
from typing import TYPE_CHECKING, TypedDict, Unpack

from attrs import field, frozen

from .._backends import dialect_of
from .._backends.message_api import routes
from .._core import checks
from .._core.io import drive
from .._values.wire import Json
from ..errors import NotFoundError, UnsupportedError

if TYPE_CHECKING:
    from .._runtime import Runtime

_LONG_CONTEXT = 200_000


class TokenCounts(TypedDict, total=False):
    """Tokens of one model call, each counted under one kind only, as in `Usage`."""

    input_tokens: int
    """Input that was neither read from the cache nor written to it."""
    output_tokens: int
    """Output, without reasoning."""
    reasoning_tokens: int
    """The model's thinking, which is priced as output."""
    cache_read_tokens: int
    """Input that was read from the provider's cache."""
    cache_write_tokens: int
    """Input that was written to the provider's cache."""


@frozen
class Price:
    """Dollars for a million tokens."""

    input: float
    output: float
    cache_read: float = 0.0
    cache_write: float = 0.0


@frozen
class Model:
    """A model that the server has credentials for.

    Attributes:
        id: As `provider/model`, which is what `model=` takes.
        context_limit: The size of its context in tokens, or None if the server does not know it.
        price: None if the server knows no price. Such a model is not free.
        long_context_price: What a call with more than 200,000 tokens of input costs, where that differs.
        variants: What `variant=` takes.
    """

    id: str
    name: str
    context_limit: int | None
    output_limit: int | None
    price: Price | None
    long_context_price: Price | None
    variants: tuple[str, ...]
    raw: Json = field(repr=False, eq=False)

    @property
    def provider(self) -> str:
        return self.id.partition("/")[0]

    def estimate_cost(self, **tokens: Unpack[TokenCounts]) -> float:
        """Work out what one call of this model costs.

        Args:
            **tokens: See `TokenCounts`.

        Returns:
            Dollars, at the long-context price where that applies.

        Raises:
            UnsupportedError: The server knows no price for the model.
        """
        checks.names("estimate_cost", tokens, TokenCounts.__annotations__)
        for name, count in tokens.items():
            checks.number(name, count, zero=True, finite=True)
        if self.price is None:
            raise UnsupportedError(f"the server knows no price for {self.id}: set its `cost` in the server's config")
        fresh = tokens.get("input_tokens", 0)
        read, written = tokens.get("cache_read_tokens", 0), tokens.get("cache_write_tokens", 0)
        output = tokens.get("output_tokens", 0) + tokens.get("reasoning_tokens", 0)
        context, tiers = fresh + read + written, dict(_tiers(self.raw))
        if passed := [size for size in tiers if context > size]:
            price = tiers[max(passed)]
        else:
            price = (context > _LONG_CONTEXT and self.long_context_price) or self.price
        return (
            fresh * price.input + output * price.output + read * price.cache_read + written * price.cache_write
        ) / 1e6


def _price(cost: Json) -> Price:
    cache = cost.get("cache") or {}
    return Price(cost.get("input", 0), cost.get("output", 0), cache.get("read", 0), cache.get("write", 0))


def _tiers(model: Json) -> list[tuple[float, Price]]:
    """The prices of calls whose input is larger than so many tokens."""
    tiers = (model.get("cost") or {}).get("tiers") or ()
    return [(each["tier"]["size"], _price(each)) for each in tiers if each["tier"]["type"] == "context"]


def _model(id: str, raw: Json) -> Model:
    cost, limit = raw.get("cost") or {}, raw.get("limit") or {}
    # OpenCode has no `available`: it gives zeros for a free model and for an unknown price alike.
    priced = cost.get("available", cost.get("input") or cost.get("output"))
    long_context = cost.get("experimentalOver200K")
    return Model(
        id=id,
        name=raw.get("name") or id,
        context_limit=limit.get("context") or None,
        output_limit=limit.get("output") or None,
        price=_price(cost) if priced else None,
        long_context_price=_price(long_context) if priced and long_context else None,
        variants=tuple(raw.get("variants") or ()),
        raw=raw,
    )


async def find(runtime: Runtime, usable: list[Model], model: str | None) -> Model:
    if model is None and not (model := (await routes.config(runtime)).get("model")):
        raise NotFoundError("the server's config names no default model: name one with model=", status_code=404)
    models = {each.id: each for each in usable}
    if model not in models:
        similar = [id for id in models if id.endswith(f"/{model}")] or get_close_matches(str(model), models)
        hint = f"did you mean {' or '.join(similar[:3])}?" if similar else "client.models.list() gives their ids"
        raise NotFoundError(f"the server has no usable model {model!r}: {hint}", status_code=404)
    return models[model]


class AsyncModels:
    """`Models` for the async client."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime

    async def list(self) -> builtins.list[Model]:
        """List the models of every connected provider. See `Models.list`."""
        providers = await (await dialect_of(self._runtime)).providers(self._runtime)
        found = {f"{provider['id']}/{name}": raw for provider in providers for name, raw in provider["models"].items()}
        return [_model(id, found[id]) for id in sorted(found)]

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
