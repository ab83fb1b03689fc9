from typing import TypeAlias

from ..codec import Unknown
from .evolution_mutation_feedback_revision import EvolutionMutationFeedbackRevision
from .evolution_mutation_promotion import EvolutionMutationPromotion
from .evolution_mutation_restoration import EvolutionMutationRestoration

EvolutionMutation: TypeAlias = (
    EvolutionMutationPromotion | EvolutionMutationRestoration | EvolutionMutationFeedbackRevision | Unknown
)
