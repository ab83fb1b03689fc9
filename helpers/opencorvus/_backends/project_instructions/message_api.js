// The form of the plugin for OpenCode 1 and OpenCorvus.

import { instructionsOf } from "./files.js"

export const ProjectInstructions = async ({ directory }) => {
  const instructions = instructionsOf(directory)
  return {
    async "experimental.chat.system.transform"(_, { system }) {
      system.push(...instructions)
    },
  }
}
