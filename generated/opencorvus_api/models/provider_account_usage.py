from typing import TypeAlias

from ..codec import Unknown
from .provider_monetary_balance_usage import ProviderMonetaryBalanceUsage
from .provider_rate_limits_usage import ProviderRateLimitsUsage

ProviderAccountUsage: TypeAlias = ProviderMonetaryBalanceUsage | ProviderRateLimitsUsage | Unknown
