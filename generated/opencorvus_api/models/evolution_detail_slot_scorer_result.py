from typing import TypeAlias

from ..codec import Unknown
from .evolution_detail_slot_scorer_measured import EvolutionDetailSlotScorerMeasured
from .evolution_detail_slot_scorer_missing import EvolutionDetailSlotScorerMissing
from .evolution_detail_slot_scorer_unavailable import EvolutionDetailSlotScorerUnavailable

EvolutionDetailSlotScorerResult: TypeAlias = (
    EvolutionDetailSlotScorerMeasured
    | EvolutionDetailSlotScorerUnavailable
    | EvolutionDetailSlotScorerMissing
    | Unknown
)
