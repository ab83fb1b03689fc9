from typing import TypeAlias

from ..codec import Unknown
from .evolution_authority_target_global import EvolutionAuthorityTargetGlobal
from .evolution_authority_target_project import EvolutionAuthorityTargetProject

EvolutionAuthorityTarget: TypeAlias = EvolutionAuthorityTargetProject | EvolutionAuthorityTargetGlobal | Unknown
