"""What OpenCode 1 and OpenCorvus have in common: their routes, and the format of their messages and events."""
