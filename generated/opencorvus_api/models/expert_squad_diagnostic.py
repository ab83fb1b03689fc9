from typing import TypeAlias

from ..codec import Unknown
from .expert_squad_diagnostic_issue import ExpertSquadDiagnosticIssue
from .expert_squad_diagnostic_warning import ExpertSquadDiagnosticWarning

ExpertSquadDiagnostic: TypeAlias = ExpertSquadDiagnosticIssue | ExpertSquadDiagnosticWarning | Unknown
