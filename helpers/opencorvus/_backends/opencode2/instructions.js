// Adds a thread's instructions to its system prompt. `sending.py` stores them in the session's metadata.

async function addInstructions(server) {
  async function add({ sessionID, system }) {
    const { metadata, parentID } = await server.session.get({ sessionID })
    const record = metadata?.opencorvus_sdk_instructions_1
    // A sub-agent has a copy of its parent's metadata, but the instructions are not for it.
    if (record?.text && !record.has_entry && !parentID) system.push({ type: "text", text: record.text })
  }

  // A summary's request can use the prompt cache only if its system prompt is the same.
  for (const hook of ["context", "compaction"]) await server.session.hook(hook, add)
}
