from typing import TypeAlias

from ..codec import Unknown
from .work_ledger_event_changed import WorkLedgerEventChanged
from .work_ledger_event_connected import WorkLedgerEventConnected
from .work_ledger_event_conversation_handoff import WorkLedgerEventConversationHandoff
from .work_ledger_event_heartbeat import WorkLedgerEventHeartbeat
from .work_ledger_event_mailbox_changed import WorkLedgerEventMailboxChanged
from .work_ledger_event_mission_handoff import WorkLedgerEventMissionHandoff

WorkLedgerEvent: TypeAlias = (
    WorkLedgerEventConnected
    | WorkLedgerEventHeartbeat
    | WorkLedgerEventChanged
    | WorkLedgerEventMissionHandoff
    | WorkLedgerEventConversationHandoff
    | WorkLedgerEventMailboxChanged
    | Unknown
)
