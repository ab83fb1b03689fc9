from typing import TypeAlias

from ..codec import Unknown
from .expert_squad_catalog_scope_session import ExpertSquadCatalogScopeSession
from .project_scope import ProjectScope

ExpertSquadCatalogScope: TypeAlias = ProjectScope | ExpertSquadCatalogScopeSession | Unknown
