import { expect } from "vitest";
import { ROOT, run, scratch } from "./commands.ts";

/** As in a user's shell, with none of the settings that npm and pnpm pass to their scripts. */
export const USER_ENV = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(?!config_(registry|userconfig))|pnpm_|INIT_CWD|NODE_PATH|SIMPLECITY_|DATABASE_URL)/i.test(
        name,
      ),
  ),
);
// An audit of each install would only add requests to the registry.
USER_ENV.npm_config_audit = "false";

export function must(program, args, cwd, input = "") {
  const result = run(program, args, { cwd, env: USER_ENV, input });
  expect(result.status, `${program} ${args.join(" ")}\n${result.stdout}\n${result.stderr}`).toBe(0);
  return result.stdout;
}

/** Of the last commit: git installs see nothing else. */
export function freshClone() {
  const folder = scratch();
  must("git", ["clone", "--quiet", ROOT, folder]);
  return folder;
}
