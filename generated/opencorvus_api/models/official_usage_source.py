from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class OfficialUsageSource(Model):
    _wire: ClassVar = {
        "id": "id",
        "authorities": "authorities",
        "cost_usd": "costUSD",
        "credential_env": "credentialEnv",
        "credits": "credits",
        "documentation_url": "documentationURL",
        "freshness": "freshness",
        "key_usage": "keyUsage",
        "label": "label",
        "message": "message",
        "period": "period",
        "period_alignment": "periodAlignment",
        "provider_id": "providerID",
        "reconciliation": "reconciliation",
        "scope": "scope",
        "status": "status",
        "tokens": "tokens",
    }
    _required: ClassVar = (
        "cost_usd",
        "credential_env",
        "credits",
        "key_usage",
        "message",
        "period",
        "period_alignment",
        "reconciliation",
        "tokens",
    )

    id: str
    authorities: list[Literal["organization_usage", "financial_ledger", "account_credit", "cloud_control_plane"] | str]
    cost_usd: float | None
    credential_env: str | None
    credits: _models.OfficialUsageSourceCredits | None
    documentation_url: str
    freshness: str
    key_usage: _models.OfficialOpenRouterKeyLedger | None
    label: str
    message: str | None
    period: _models.OfficialUsageSourcePeriod | None
    period_alignment: Literal["exact", "utc_day_envelope"] | str | None
    provider_id: str
    reconciliation: _models.OfficialUsageReconciliation | None
    scope: str
    status: Literal["available", "partial", "unconfigured", "requires_configuration", "error"] | str
    tokens: _models.OfficialUsageTokens | None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "OfficialUsageSource")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "OfficialUsageSource.id")
        value = data.get("authorities")
        self.authorities = (
            [item if type(item) is str else mismatch(item, "OfficialUsageSource.authorities") for item in value]
            if type(value) is list
            else mismatch(value, "OfficialUsageSource.authorities")
        )
        value = data.get("costUSD")
        self.cost_usd = (
            value if type(value) in NUMBER or value is None else mismatch(value, "OfficialUsageSource.cost_usd")
        )
        value = data.get("credentialEnv")
        self.credential_env = (
            value if type(value) is str or value is None else mismatch(value, "OfficialUsageSource.credential_env")
        )
        value = data.get("credits")
        self.credits = (
            _models.OfficialUsageSourceCredits.from_dict(value)
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "OfficialUsageSource.credits")
        )
        value = data.get("documentationURL")
        self.documentation_url = (
            value if type(value) is str else mismatch(value, "OfficialUsageSource.documentation_url")
        )
        value = data.get("freshness")
        self.freshness = value if type(value) is str else mismatch(value, "OfficialUsageSource.freshness")
        value = data.get("keyUsage")
        self.key_usage = (
            _models.OfficialOpenRouterKeyLedger.from_dict(value)
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "OfficialUsageSource.key_usage")
        )
        value = data.get("label")
        self.label = value if type(value) is str else mismatch(value, "OfficialUsageSource.label")
        value = data.get("message")
        self.message = value if type(value) is str or value is None else mismatch(value, "OfficialUsageSource.message")
        value = data.get("period")
        self.period = (
            _models.OfficialUsageSourcePeriod.from_dict(value)
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "OfficialUsageSource.period")
        )
        value = data.get("periodAlignment")
        self.period_alignment = (
            value if type(value) is str or value is None else mismatch(value, "OfficialUsageSource.period_alignment")
        )
        value = data.get("providerID")
        self.provider_id = value if type(value) is str else mismatch(value, "OfficialUsageSource.provider_id")
        value = data.get("reconciliation")
        self.reconciliation = (
            _models.OfficialUsageReconciliation.from_dict(value)
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "OfficialUsageSource.reconciliation")
        )
        value = data.get("scope")
        self.scope = value if type(value) is str else mismatch(value, "OfficialUsageSource.scope")
        value = data.get("status")
        self.status = value if type(value) is str else mismatch(value, "OfficialUsageSource.status")
        value = data.get("tokens")
        self.tokens = (
            _models.OfficialUsageTokens.from_dict(value)
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "OfficialUsageSource.tokens")
        )
        return self
