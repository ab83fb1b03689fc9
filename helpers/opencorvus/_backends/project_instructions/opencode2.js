// The form of the plugin for OpenCode 2.

import { instructionsOf } from "./files.js"

export default {
  id: "opencorvus-sdk.project-instructions",
  async setup(context) {
    const instructions = instructionsOf(context.location.directory)
    await context.session.hook("context", ({ system }) => {
      system.push(...instructions.map((text) => ({ type: "text", text })))
    })
  },
}
