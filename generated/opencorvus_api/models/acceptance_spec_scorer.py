from typing import TypeAlias

from ..codec import Unknown
from .acceptance_spec_scorer_contract_audit import AcceptanceSpecScorerContractAudit
from .acceptance_spec_scorer_heuristic import AcceptanceSpecScorerHeuristic
from .acceptance_spec_scorer_llm_judge import AcceptanceSpecScorerLlmJudge
from .acceptance_spec_scorer_prebuilt import AcceptanceSpecScorerPrebuilt

AcceptanceSpecScorer: TypeAlias = (
    AcceptanceSpecScorerHeuristic
    | AcceptanceSpecScorerLlmJudge
    | AcceptanceSpecScorerPrebuilt
    | AcceptanceSpecScorerContractAudit
    | Unknown
)
