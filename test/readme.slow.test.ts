// Every command in the README's blocks, in a fresh clone, in the order that it gives them.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { parseArguments } from "../scripts/site/arguments.mjs";
import { ROOT, read, scratch } from "./support/commands.ts";
import { expectCommandsIn, installLocally } from "./support/installed.ts";
import { freshClone, must, USER_ENV } from "./support/shell.ts";
import { openTerminal } from "./support/terminal.ts";

const COMMANDS = [...read(ROOT, "README.md").matchAll(/```sh\n(.*?)```/gs)].flatMap(([, block]) =>
  block
    .trim()
    .split("\n")
    .map((line) => line.replace(/ +#.*/, "")),
);

async function plays(command, clone) {
  const terminal = openTerminal(
    Object.fromEntries(
      Object.keys(process.env).flatMap((name) => (name in USER_ENV ? [] : [[name, undefined]])),
    ),
  );
  terminal.tmux("send-keys", "-l", `cd ${clone} && ${command}\r`);
  await expect.poll(terminal.screen, { timeout: 300_000 }).toMatch(/New game/);
  await terminal.type("\r1", /Place a home/);
}

async function serves(command, clone) {
  // A group of its own, so that npm and the server end together.
  const server = spawn("sh", ["-c", command], {
    cwd: clone,
    env: { ...USER_ENV, PORT: "0" },
    detached: true,
  });
  const ended = once(server, "close");
  onTestFinished(async () => {
    process.kill(-server.pid);
    await ended;
  });
  let log = "";
  for (const stream of [server.stdout, server.stderr])
    stream.on("data", (text) => {
      log += text;
    });
  await expect.poll(() => log, { timeout: 300_000 }).toMatch(/To share from/);
  const [url] = /http:\/\/127\.0\.0\.1:\d+/.exec(log);
  expect([await (await fetch(url)).text(), (await fetch(`${url}/api/health`)).status]).toEqual([
    expect.stringContaining("Play now"),
    200,
  ]);
}

test("the README's commands work, and the tarball that they pack installs globally and into a project", async () => {
  const clone = freshClone();
  const prefix = scratch();
  expect(COMMANDS).toEqual(expect.arrayContaining(["npm start", "npm run web", "npm test"]));
  for (const command of COMMANDS) {
    // That one is the first thing that .ci/run does.
    if (command === "npm test") expect(read(ROOT, ".ci/run")).toMatch(/^npm test$/m);
    // The site takes long to build, and plain-files.slow.test.ts builds it with this command.
    else if (command.startsWith("npm run site -- "))
      expect(parseArguments(command.split(" ").slice(4), clone).basePath).toBe("/city");
    else if (command === "npm start") await plays(command, clone);
    else if (command.startsWith("npm run web")) await serves(command, clone);
    else
      expect(
        must("sh", ["-c", `export npm_config_prefix=${prefix} PATH=${prefix}/bin:$PATH; ${command}`], clone),
      ).not.toBe("");
  }
  expectCommandsIn(join(prefix, "bin"));
  installLocally(join(clone, COMMANDS.join(" ").match(/\S+\.tgz/)[0]));
});
