from typing import TypeAlias

from ..codec import Unknown
from .expert_squad_import_installed import ExpertSquadImportInstalled
from .expert_squad_import_replaced import ExpertSquadImportReplaced
from .expert_squad_import_restored import ExpertSquadImportRestored
from .expert_squad_import_unchanged import ExpertSquadImportUnchanged

ExpertSquadImport: TypeAlias = (
    ExpertSquadImportInstalled
    | ExpertSquadImportUnchanged
    | ExpertSquadImportReplaced
    | ExpertSquadImportRestored
    | Unknown
)
