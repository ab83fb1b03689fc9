#!/usr/bin/env bash
# The shell of a confined command on OpenCode 2. The plugin sees a command before its approval, which may take hours,
# so the command's sandbox is prepared only when this script asks for it.
exec 5<>"/dev/tcp/127.0.0.1/$OPENCORVUS_SDK_PORT" || exit 126
echo "$OPENCORVUS_SDK_WORD" >&5
IFS= read -r shell <&5
IFS= read -r ticket <&5
exec 5<&-
if [ -z "$shell" ]; then
  echo "${ticket:-Denied: this command was not cleared by the confinement.}" >&2 # A denial comes in the ticket's place.
  exit 126
fi
OPENCORVUS_SDK_COMMAND=$ticket exec "$shell" "$@"
