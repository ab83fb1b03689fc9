from typing import TypeAlias

from ..codec import Unknown
from .region_locator_data_oc_region import RegionLocatorDataOcRegion
from .region_locator_role import RegionLocatorRole
from .region_locator_selector import RegionLocatorSelector
from .region_locator_test_id import RegionLocatorTestId

RegionLocator: TypeAlias = (
    RegionLocatorTestId | RegionLocatorDataOcRegion | RegionLocatorRole | RegionLocatorSelector | Unknown
)
