from typing import TypeAlias

from ..codec import Unknown
from .work_ledger_row_chat import WorkLedgerRowChat
from .work_ledger_row_mission import WorkLedgerRowMission
from .work_ledger_row_project import WorkLedgerRowProject

WorkLedgerRow: TypeAlias = WorkLedgerRowProject | WorkLedgerRowMission | WorkLedgerRowChat | Unknown
