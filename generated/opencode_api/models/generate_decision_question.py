from typing import TypeAlias

from opencorvus_api.codec import Unknown

from .generate_choice_question import GenerateChoiceQuestion
from .generate_predicate_question import GeneratePredicateQuestion
from .generate_score_question import GenerateScoreQuestion

GenerateDecisionQuestion: TypeAlias = (
    GeneratePredicateQuestion | GenerateChoiceQuestion | GenerateScoreQuestion | Unknown
)
