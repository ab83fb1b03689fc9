
// OpenCorvus commits a task's files when the task completes or fails. The SDK lists the secret files in `info/exclude`,
// but a `.gitignore` takes precedence over that. This part of the plugin needs no client.

import { execFile } from "node:child_process"

const SECRET_PATH = new RegExp(SETTINGS.secrets, "is")

function runGit(cwd, ...words) {
  const env = { ...process.env, GIT_LITERAL_PATHSPECS: "1" }
  // The server takes no notice of the user's global ignore file. The other two settings could name programs.
  const settings = ["core.excludesFile=", "core.fsmonitor=false", `core.hooksPath=${os.devNull}`].flatMap((each) => ["-c", each])
  return new Promise((resolve, reject) => {
    const done = (error, output) => (error ? reject(error) : resolve(output))
    execFile("git", [...settings, ...words], { cwd, env, maxBuffer: Infinity }, done)
  })
}

const listedByGit = async (cwd, ...words) => (await runGit(cwd, ...words)).split("\0").slice(0, -1)

/** Have git ignore each new secret file that it would commit, unless the user has allowed it in `info/exclude`. */
async function ignoreNewSecrets(folder) {
  const named = await runGit(folder, "rev-parse", "--git-path", "info/exclude").catch(() => "")
  const exclude = path.resolve(folder, named.replace(/\n$/, ""))
  if (!named || !fs.existsSync(exclude) || !fs.readFileSync(exclude, "utf8").includes(SETTINGS.secretsHeading)) return
  const untracked = await listedByGit(folder, "ls-files", "-z", "--others", "--exclude-standard")
  const staged = await listedByGit(folder, "diff", "-z", "--cached", "--name-only", "--no-renames", "--relative", "--diff-filter=A")
  const secrets = [...untracked, ...staged].filter((name) => SECRET_PATH.test(`/${name}`))
  if (!secrets.length) return
  const excluded = ["ls-files", "-z", "--cached", "--others", "--ignored", `--exclude-from=${exclude}`, "--", ...secrets]
  for (const name of await listedByGit(folder, ...excluded)) {
    if (staged.includes(name)) await runGit(folder, "update-index", "--force-remove", "--", name)
    // The last line of the nearest `.gitignore` takes precedence over every other.
    const file = path.join(folder, path.dirname(name), ".gitignore")
    if (fs.lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink()) fs.unlinkSync(file) // git does not follow it
    fs.appendFileSync(file, `\n${SETTINGS.secretsHeading}\n/${path.basename(name).replace(/[^\w.-]/g, "*")}\n`)
  }
}
