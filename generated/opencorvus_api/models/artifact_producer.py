from typing import TypeAlias

from ..codec import Unknown
from .artifact_producer_agent import ArtifactProducerAgent
from .artifact_producer_core import ArtifactProducerCore
from .artifact_producer_mission import ArtifactProducerMission

ArtifactProducer: TypeAlias = ArtifactProducerAgent | ArtifactProducerMission | ArtifactProducerCore | Unknown
