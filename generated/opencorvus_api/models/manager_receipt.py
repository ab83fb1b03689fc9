from typing import TypeAlias

from ..codec import Unknown
from .manager_receipt_installed import ManagerReceiptInstalled
from .manager_receipt_plain import ManagerReceiptPlain

ManagerReceipt: TypeAlias = ManagerReceiptInstalled | ManagerReceiptPlain | Unknown
