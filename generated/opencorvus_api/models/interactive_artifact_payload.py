from typing import TypeAlias

from ..codec import Unknown
from .interactive_artifact_payload_candlestick1 import InteractiveArtifactPayloadCandlestick1
from .interactive_artifact_payload_chart1 import InteractiveArtifactPayloadChart1
from .interactive_artifact_payload_code1 import InteractiveArtifactPayloadCode1
from .interactive_artifact_payload_dashboard1 import InteractiveArtifactPayloadDashboard1
from .interactive_artifact_payload_diagram1 import InteractiveArtifactPayloadDiagram1
from .interactive_artifact_payload_diff1 import InteractiveArtifactPayloadDiff1
from .interactive_artifact_payload_document1 import InteractiveArtifactPayloadDocument1
from .interactive_artifact_payload_file_preview1 import InteractiveArtifactPayloadFilePreview1
from .interactive_artifact_payload_map1 import InteractiveArtifactPayloadMap1
from .interactive_artifact_payload_media1 import InteractiveArtifactPayloadMedia1
from .interactive_artifact_payload_model3_d1 import InteractiveArtifactPayloadModel3D1
from .interactive_artifact_payload_network1 import InteractiveArtifactPayloadNetwork1
from .interactive_artifact_payload_notebook1 import InteractiveArtifactPayloadNotebook1
from .interactive_artifact_payload_presentation1 import InteractiveArtifactPayloadPresentation1
from .interactive_artifact_payload_spreadsheet1 import InteractiveArtifactPayloadSpreadsheet1
from .interactive_artifact_payload_table1 import InteractiveArtifactPayloadTable1
from .interactive_artifact_payload_terminal1 import InteractiveArtifactPayloadTerminal1
from .interactive_artifact_payload_timeline1 import InteractiveArtifactPayloadTimeline1
from .interactive_artifact_payload_tree1 import InteractiveArtifactPayloadTree1
from .mcp_app1 import McpApp1

InteractiveArtifactPayload: TypeAlias = (
    InteractiveArtifactPayloadDocument1
    | InteractiveArtifactPayloadTable1
    | InteractiveArtifactPayloadChart1
    | InteractiveArtifactPayloadDiagram1
    | InteractiveArtifactPayloadCode1
    | InteractiveArtifactPayloadDiff1
    | InteractiveArtifactPayloadCandlestick1
    | InteractiveArtifactPayloadMedia1
    | InteractiveArtifactPayloadFilePreview1
    | InteractiveArtifactPayloadMap1
    | InteractiveArtifactPayloadNotebook1
    | InteractiveArtifactPayloadPresentation1
    | InteractiveArtifactPayloadSpreadsheet1
    | InteractiveArtifactPayloadDashboard1
    | InteractiveArtifactPayloadTimeline1
    | InteractiveArtifactPayloadNetwork1
    | InteractiveArtifactPayloadTree1
    | InteractiveArtifactPayloadTerminal1
    | InteractiveArtifactPayloadModel3D1
    | McpApp1
    | Unknown
)
