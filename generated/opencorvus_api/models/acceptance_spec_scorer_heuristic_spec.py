from typing import TypeAlias

from ..codec import Unknown
from .acceptance_spec_scorer_heuristic_spec_script_ref import AcceptanceSpecScorerHeuristicSpecScriptRef
from .acceptance_spec_scorer_heuristic_spec_shell import AcceptanceSpecScorerHeuristicSpecShell

AcceptanceSpecScorerHeuristicSpec: TypeAlias = (
    AcceptanceSpecScorerHeuristicSpecShell | AcceptanceSpecScorerHeuristicSpecScriptRef | Unknown
)
