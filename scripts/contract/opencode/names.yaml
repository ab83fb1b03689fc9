# Better names for new models. ../names.yaml describes the format.

# Shapes that several events share
EventSessionArchivedData: EventSessionData
EventSessionInboxDeliveredData: EventInboxData
EventPtyDeletedData: EventIdData

# Others
SessionInboxCompactionTime: CreationTime
ExperimentalMigrationV1StatusResult: MigrationStatus
MigrationStatusPlain: MigrationStatusIdle
SessionPermissionCreateData: PermissionOutcome
