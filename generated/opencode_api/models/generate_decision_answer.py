from typing import TypeAlias

from opencorvus_api.codec import Unknown

from .generate_choice_answer import GenerateChoiceAnswer
from .generate_error_answer import GenerateErrorAnswer
from .generate_predicate_answer import GeneratePredicateAnswer
from .generate_score_answer import GenerateScoreAnswer

GenerateDecisionAnswer: TypeAlias = (
    GeneratePredicateAnswer | GenerateChoiceAnswer | GenerateScoreAnswer | GenerateErrorAnswer | Unknown
)
