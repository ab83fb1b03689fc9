from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class WebSearchResponse(Model):
    _wire: ClassVar = {"provider_id": "providerID", "results": "results"}

    provider_id: str
    results: list[_models.WebSearchResult]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "WebSearchResponse")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("providerID")
        self.provider_id = value if type(value) is str else mismatch(value, "WebSearchResponse.provider_id")
        value = data.get("results")
        self.results = (
            [_models.WebSearchResult.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "WebSearchResponse.results")
        )
        return self
