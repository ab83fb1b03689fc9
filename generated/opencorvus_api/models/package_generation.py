from typing import TypeAlias

from ..codec import Unknown
from .package_generation_heterogeneous_import import PackageGenerationHeterogeneousImport
from .package_generation_sdk_authoring import PackageGenerationSdkAuthoring

PackageGeneration: TypeAlias = PackageGenerationSdkAuthoring | PackageGenerationHeterogeneousImport | Unknown
