// Somebody else's project, in an empty folder outside the checkout.

import { execFile } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { targetFolder } from "../../tools/cargo.js";
import { root } from "../../tools/shell.js";

// Apart from the checkout's own, whose files cargo would mistake for those of a clone.
// It is moved as a user's config would move it, and the flags are a user's own.
const CARGO_SETTINGS = {
  CARGO_BUILD_TARGET_DIR: join(targetFolder(), "consumers"),
  RUSTFLAGS: "-C debuginfo=0",
  // These builds show that set-up works. The build that ships is tested everywhere else.
  NINEQUEENS_QUICK: "1",
  CARGO_PROFILE_WASM_QUICK_OPT_LEVEL: "0",
  CARGO_PROFILE_WASM_QUICK_INCREMENTAL: "false",
  CARGO_PROFILE_DEV_OPT_LEVEL: "0",
};

const scratch = mkdtempSync(join(tmpdir(), "ninequeens-"));
after(() => rmSync(scratch, { recursive: true, force: true }));

/** Resolves to what the program printed, and rejects with that if it fails. */
export async function run(cwd, program, ...args) {
  // npm hands its scripts the checkout's own settings.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(npm_config_local_prefix|CARGO_TARGET_DIR)$/.test(name),
  );
  const env = { ...Object.fromEntries(inherited), ...CARGO_SETTINGS };
  // On Windows npm is a batch file, which only a shell can start, and a shell splits at spaces.
  const shell = process.platform === "win32" && program === "npm";
  const words = shell ? args.map((word) => `"${word}"`) : args;
  const options = { cwd, env, shell, maxBuffer: 2 ** 26, timeout: 1_200_000 };
  const { stdout } = await promisify(execFile)(program, words, options).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout.trim();
}

/** Runs the command of one of our packages. Its link in `.bin` is a batch file on Windows. */
export function runTool(cwd, name, command, ...args) {
  const folder = join(root, "node_modules", name);
  const { bin } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return run(cwd, process.execPath, join(folder, bin[command] ?? bin), ...args);
}

/** A new folder that holds `files`, which maps paths to their text. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(scratch, "project-"));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

/** The address of a git repository that holds the checkout as it stands, committed or not. */
export async function gitUrl() {
  const folder = folderWith();
  const listed = await run(
    root,
    "git",
    "ls-files",
    "-z",
    "--cached",
    "--others",
    "--exclude-standard",
  );
  for (const path of listed.split("\0")) {
    if (path && existsSync(join(root, path))) cpSync(join(root, path), join(folder, path));
  }
  const author = ["-c", "user.name=ninequeens", "-c", "user.email=test@example.invalid"];
  await run(folder, "git", "init", "--quiet");
  await run(folder, "git", "add", ".");
  await run(folder, "git", ...author, "commit", "--quiet", "--no-gpg-sign", "--message=Snapshot");
  return pathToFileURL(folder).href;
}
