
// The last part of the plugin keeps a turn whole through compaction and pauses. It needs no client.

const CONTINUATION = "opencorvus_sdk_continuation"

const PAUSED = /^(data: ?\{"type": ?"message_delta".*"stop_reason": ?)"pause_turn"/gm

// Defect: both servers take Anthropic's `pause_turn` for the end of an answer. As `tool_use`, it makes
// them call the model again.
function goOnAfterPauses() {
  const inner = globalThis.fetch
  if (inner.goesOnAfterPauses) return
  async function fetch(input, init) {
    const response = await inner(input, init)
    const isStream = response.body && response.headers.get("content-type")?.startsWith("text/event-stream")
    if (!isStream || !/\/messages$|:streamRawPredict$/.test(String(input.url ?? input).split("?")[0])) return response
    const [decoder, encoder] = [new TextDecoder(), new TextEncoder()]
    let rest = ""
    const lines = new TransformStream({
      transform(chunk, output) {
        const text = rest + decoder.decode(chunk, { stream: true })
        const end = text.lastIndexOf("\n") + 1
        rest = text.slice(end)
        if (end) output.enqueue(encoder.encode(text.slice(0, end).replace(PAUSED, '$1"tool_use"')))
      },
      flush: (output) => rest && output.enqueue(encoder.encode(rest)),
    })
    return new Response(response.body.pipeThrough(lines), response)
  }
  globalThis.fetch = Object.assign(fetch, inner, { preconnect: inner.preconnect, goesOnAfterPauses: true })
}

const partOf = (message, type) => message.parts.find((part) => part.type === type)
const isCompaction = (message) => message.info.agent === "compaction" || !!partOf(message, "compaction")
const clip = (text, most) => (text.length > most ? `${text.slice(0, most)}…` : text)

function openCodeCompaction({ client }) {
  /** The newest prompt of a thread of the SDK and what followed it. Empty for any other session. */
  async function newestTurn(id) {
    if (!(await client.session.get({ path: { id } })).data?.metadata?.opencorvus_sdk) return []
    const messages = (await client.session.messages({ path: { id } })).data ?? []
    const start = messages.findLastIndex((message) => message.info.role === "user" && !isCompaction(message))
    return start < 0 ? [] : messages.slice(start)
  }

  return {
    // Defect: when the provider refuses a request as too long, OpenCode leaves the running turn out of the summary and
    // sends its prompt again, so the model would repeat the turn's calls.
    async "experimental.session.compacting"({ sessionID }, { context }) {
      const turn = await newestTurn(sessionID)
      if (!turn.length || !partOf(turn.at(-1), "compaction")?.overflow) return
      const calls = turn.flatMap((message) => message.parts).filter((part) => part.state?.status === "completed")
      const line = ({ tool, state }) => `${tool}(${clip(JSON.stringify(state.input), 300)}): ${clip(state.output, 300)}`
      const lead = "These tool calls have already been made for the user's next request. List them in the summary as done:"
      if (calls.length) context.push([lead, ...calls.map(line)].join("\n"))
    },

    // Defect: after a summary OpenCode tells the model to continue, even if it had given its answer, and in a message
    // that lacks the prompt's `system`.
    async "experimental.compaction.autocontinue"({ sessionID: id }, output) {
      const [prompt, ...after] = await newestTurn(id)
      const step = after.findLast((message) => !isCompaction(message))
      const isCall = (part) => part.type === "tool" && !part.metadata?.providerExecuted && !part.state.metadata?.interrupted
      if (step?.info.finish === "stop" && step.info.parentID === prompt.info.id && !step.parts.some(isCall)) {
        output.enabled = false
      } else if (prompt?.info.system) {
        const { agent, system, model } = prompt.info
        const text = "Continue with the last request from where you stopped."
        const parts = [{ type: "text", text, synthetic: true, metadata: { [CONTINUATION]: true } }]
        const body = { noReply: true, agent, system, model, variant: model.variant, parts }
        if ((await client.session.prompt({ path: { id }, body })).data) output.enabled = false
      }
    },
  }
}

const openCorvusCompaction = {
  // Defect: OpenCorvus can end a request with the summary, as the model's own words. For Claude it then drops them, so
  // the model would start again.
  async "experimental.chat.messages.transform"(_, { messages }) {
    const [prompt, summary] = [messages.at(-2), messages.at(-1)]
    if (summary?.info.summary !== true || prompt?.info.role !== "user") return
    const said = summary.parts.filter((part) => part.type === "text")
    if (!said.length) return
    const lead = "Your work on this so far is summarised below. Go on from there, and repeat nothing that is done."
    const text = [lead, ...said.map((part) => part.text)].join("\n\n")
    const { id, sessionID } = said[0]
    prompt.parts = [...prompt.parts, { id, sessionID, messageID: prompt.info.id, type: "text", text }]
    summary.parts = summary.parts.filter((part) => part.type === "compaction")
  },
}

export const OpenCorvusSdkConversation = async (server) => {
  goOnAfterPauses()
  return "resources" in server ? openCorvusCompaction : openCodeCompaction(server)
}
