from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ArtifactEntryMatch(Model):
    _wire: ClassVar = {"matched_fields": "matched_fields", "tier": "tier", "score": "score"}

    matched_fields: list[str]
    tier: (
        Literal[
            "exact_identity",
            "exact_label",
            "exact_metadata_value",
            "label_prefix",
            "label_substring",
            "metadata_substring",
            "fuzzy_label",
            "fuzzy_metadata",
        ]
        | str
    )
    score: float | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ArtifactEntryMatch")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("matched_fields")
        self.matched_fields = (
            [item if type(item) is str else mismatch(item, "ArtifactEntryMatch.matched_fields") for item in value]
            if type(value) is list
            else mismatch(value, "ArtifactEntryMatch.matched_fields")
        )
        value = data.get("tier")
        self.tier = value if type(value) is str else mismatch(value, "ArtifactEntryMatch.tier")
        value = data.get("score")
        self.score = value if type(value) in NUMBER or value is None else mismatch(value, "ArtifactEntryMatch.score")
        return self
