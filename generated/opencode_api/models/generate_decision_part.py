from typing import TypeAlias

from opencorvus_api.codec import Unknown

from .generate_decision_file_part import GenerateDecisionFilePart
from .generate_decision_json_part import GenerateDecisionJsonPart
from .generate_decision_text_part import GenerateDecisionTextPart

GenerateDecisionPart: TypeAlias = (
    GenerateDecisionTextPart | GenerateDecisionJsonPart | GenerateDecisionFilePart | Unknown
)
