from typing import TypeAlias

from ..codec import Unknown
from .feedback_revision_acceptance_intent import FeedbackRevisionAcceptanceIntent
from .feedback_revision_restoration_intent import FeedbackRevisionRestorationIntent

EvolutionHistoryRevisionSwitchIntent: TypeAlias = (
    FeedbackRevisionRestorationIntent | FeedbackRevisionAcceptanceIntent | Unknown
)
