from typing import TypeAlias

from ..codec import Unknown
from .evolution_intent_feedback_revision import EvolutionIntentFeedbackRevision
from .evolution_intent_promotion import EvolutionIntentPromotion
from .evolution_intent_restoration import EvolutionIntentRestoration

EvolutionIntent: TypeAlias = (
    EvolutionIntentPromotion | EvolutionIntentRestoration | EvolutionIntentFeedbackRevision | Unknown
)
