from typing import TypeAlias

from ..codec import Unknown
from .archived_work_ledger_row_task import ArchivedWorkLedgerRowTask
from .work_ledger_row_chat import WorkLedgerRowChat
from .work_ledger_row_mission import WorkLedgerRowMission

ArchivedWorkLedgerRow: TypeAlias = WorkLedgerRowMission | ArchivedWorkLedgerRowTask | WorkLedgerRowChat | Unknown
