"""`client.mission_skill`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from ...runtime import AsyncBound, Bound

if TYPE_CHECKING:
    from .catalog import AsyncMissionSkillCatalog, MissionSkillCatalog
    from .directory import AsyncMissionSkillDirectory, MissionSkillDirectory
    from .settings import AsyncMissionSkillSettings, MissionSkillSettings


class MissionSkillNamespace(Bound):
    """`client.mission_skill`"""

    @cached_property
    def catalog(self) -> MissionSkillCatalog:
        """List the skills that missions can use."""
        from .catalog import MissionSkillCatalog

        return MissionSkillCatalog(self._requester)

    @cached_property
    def directory(self) -> MissionSkillDirectory:
        """Make the folder that holds mission skills, and get its path."""
        from .directory import MissionSkillDirectory

        return MissionSkillDirectory(self._requester)

    @cached_property
    def settings(self) -> MissionSkillSettings:
        """List mission skills with the folders that they come from."""
        from .settings import MissionSkillSettings

        return MissionSkillSettings(self._requester)


class AsyncMissionSkillNamespace(AsyncBound):
    """`client.mission_skill`"""

    @cached_property
    def catalog(self) -> AsyncMissionSkillCatalog:
        """List the skills that missions can use."""
        from .catalog import AsyncMissionSkillCatalog

        return AsyncMissionSkillCatalog(self._requester)

    @cached_property
    def directory(self) -> AsyncMissionSkillDirectory:
        """Make the folder that holds mission skills, and get its path."""
        from .directory import AsyncMissionSkillDirectory

        return AsyncMissionSkillDirectory(self._requester)

    @cached_property
    def settings(self) -> AsyncMissionSkillSettings:
        """List mission skills with the folders that they come from."""
        from .settings import AsyncMissionSkillSettings

        return AsyncMissionSkillSettings(self._requester)
