from typing import TypeAlias

from opencorvus_api.codec import Unknown

from .inbox_item_compaction import InboxItemCompaction
from .inbox_item_move import InboxItemMove
from .inbox_item_synthetic import InboxItemSynthetic
from .inbox_item_user import InboxItemUser

InboxItem: TypeAlias = InboxItemUser | InboxItemSynthetic | InboxItemCompaction | InboxItemMove | Unknown
