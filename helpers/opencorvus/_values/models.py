"""A model, with its limits and prices."""

from __future__ import annotations

from typing import TypedDict, Unpack

from attrs import field, frozen

from .._core import checks
from ..errors import UnsupportedError
from .wire import Json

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
        inputs: The kinds of input that it reads, such as `text`, `image` and `pdf`.
        price_tiers: Pairs of a number of tokens, and the price of a call whose input is larger than that.
    """

    id: str
    name: str
    context_limit: int | None
    output_limit: int | None
    price: Price | None
    long_context_price: Price | None
    variants: tuple[str, ...]
    raw: Json = field(repr=False, eq=False)
    inputs: tuple[str, ...] = field(default=(), repr=False)
    price_tiers: tuple[tuple[float, Price], ...] = field(default=(), repr=False)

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
        context, tiers = fresh + read + written, dict(self.price_tiers)
        if passed := [size for size in tiers if context > size]:
            price = tiers[max(passed)]
        else:
            price = (context > _LONG_CONTEXT and self.long_context_price) or self.price
        return (
            fresh * price.input + output * price.output + read * price.cache_read + written * price.cache_write
        ) / 1e6
