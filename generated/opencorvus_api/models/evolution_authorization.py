from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EvolutionAuthorization(Model):
    _wire: ClassVar = {
        "authorization": "authorization",
        "confirmation_text": "confirmationText",
        "verified": "verified",
    }

    authorization: _models.AuthorizingMessage
    confirmation_text: str
    verified: _models.EvolutionAuthorizationVerified

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EvolutionAuthorization")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("authorization")
        self.authorization = _models.AuthorizingMessage.from_dict(value)
        value = data.get("confirmationText")
        self.confirmation_text = (
            value if type(value) is str else mismatch(value, "EvolutionAuthorization.confirmation_text")
        )
        value = data.get("verified")
        self.verified = _models.EvolutionAuthorizationVerified.from_dict(value)
        return self
