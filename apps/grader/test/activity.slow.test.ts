import { dirname, join } from "node:path";
import { PassThrough } from "node:stream";
import { describe, expect, test, vi } from "vitest";
import { run } from "../../../test/support/commands.ts";
import { converse } from "../src/run/conversation.ts";
import { sandboxed } from "../src/run/program.ts";
import { openSandbox } from "../src/run/sandbox.ts";
import { scratchFolder } from "../src/run/scratch.ts";

vi.mock("../src/messages.ts", () => ({ warn() {} }));

/** Compiles a program once, and gives its command. */
function compiled(file, source, compile, command) {
  let folder = "";
  return () => {
    if (!folder) {
      folder = scratchFolder(new Map([[file, Buffer.from(source)]]));
      expect(run(compile[0], compile.slice(1), { cwd: folder })).toMatchObject({ status: 0 });
    }
    return { argv: command(folder), readable: [folder] };
  };
}

// Each of these programs twice pauses, prints "?", and reads a line, which it then prints.
const cpp = (pause, wait = "") =>
  compiled(
    "a.cpp",
    `#include <poll.h>\n#include <stdio.h>\n#include <sys/epoll.h>\n#include <sys/select.h>\n#include <unistd.h>
    int main() { for (int i = 0; i < 2; i++) {
      ${pause}; printf("?"); fflush(stdout); ${wait}; char s[9]; printf("%s", fgets(s, 9, stdin)); } }`,
    ["c++", "a.cpp"],
    (folder) => [join(folder, "a.out")],
  );
const java = (pause) =>
  compiled(
    "A.java",
    `class A { public static void main(String[] a) throws Exception { var in = new java.util.Scanner(System.in);
      for (int i = 0; i < 2; i++) { ${pause}; System.out.print("?"); System.out.println(in.nextLine()); } } }`,
    ["javac", "A.java"],
    (folder) => ["/usr/bin/java", "-cp", folder, "A"],
  );
const script =
  (...argv) =>
  () => ({ argv, readable: [] });
const python = (code) =>
  script("/usr/bin/python3", "-uc", `import asyncio, os, queue, select, sys, threading\n${code}`);
const asking = (pause, read = "input()", first = "") =>
  python(`${first}\nfor _ in 1, 2:\n  ${pause}; print("?", end=""); print(${read})`);
const node = (first, pause) => () => ({
  argv: [
    process.execPath,
    "-e",
    `const lines = require("readline/promises").createInterface(process.stdin, process.stdout); ${first};
    (async () => { for (const _ of [1, 2]) { ${pause}; console.log(await lines.question("?")); } process.exit(); })()`,
  ],
  readable: [dirname(process.execPath)],
});

const PROGRAMS = {
  "C++ that pauses in poll": cpp("poll(0, 0, 150)"),
  "C++ that polls its input": cpp(
    "timeval t{0, 150000}; select(0, 0, 0, 0, &t)",
    "pollfd p{0, POLLIN}; poll(&p, 1, -1)",
  ),
  "C++ that polls its input again and again": cpp("", "pollfd p{0, POLLIN}; while (!poll(&p, 1, 50))"),
  "C++ that epolls its input": cpp(
    "int e = epoll_create(1); epoll_event v{EPOLLIN}; epoll_wait(e, &v, 1, 150)",
    "epoll_ctl(e, EPOLL_CTL_ADD, 0, &v); epoll_wait(e, &v, 1, -1)",
  ),
  "Python that waits on an event": asking("threading.Event().wait(0.15)"),
  "Python that selects": asking("select.select([], [], [], 0.15)", "select.select([0], [], []) and input()"),
  "Python that reads a copy of its input": asking("pass", "f.readline().strip()", "f = os.fdopen(os.dup(0))"),
  "Python that reads in a second thread": asking(
    "threading.Event().wait(0.15)",
    "q.get()",
    "q = queue.Queue(); threading.Thread(target=lambda: [q.put(input()) for _ in (1, 2)]).start()",
  ),
  "Python with a second thread asleep": asking(
    "pass",
    "input()",
    "threading.Thread(target=threading.Event().wait, args=[99], daemon=True).start()",
  ),
  "Python under asyncio": python(`async def main():
  r = asyncio.StreamReader()
  await asyncio.get_running_loop().connect_read_pipe(lambda: asyncio.StreamReaderProtocol(r), sys.stdin)
  for _ in 1, 2:
    await asyncio.sleep(0.15); print("?", end=""); print((await r.readline()).decode(), end="")
asyncio.run(main())`),
  "Java, whose sleeps are skipped": java("Thread.sleep(60000); synchronized (in) { in.wait(150); }"),
  "Node with readline and timers": node("", "await new Promise((go) => setTimeout(go, 150))"),
  "Node with a chore far off": node("setTimeout(() => {}, 60000)", ""),
  "a shell whose child reads another pipe": script(
    "/bin/sh",
    "-c",
    "for i in 1 2; do /usr/bin/python3 -c 'import select; select.select([], [], [], 0.15)' | cat; printf ?; read a; echo $a; done",
  ),
};

async function talk(sandbox, program, answers, seconds = 20) {
  const heard = [];
  const outcome = await sandboxed(sandbox, program(), { seconds, memoryBytes: 2 ** 30, processes: 16 })({
    stdin: Buffer.of(),
    files: new Map(),
    wanted: [],
    outputBytes: 10_000,
    answer: (printed) => answers[heard.push(Buffer.from(printed).toString()) - 1],
  });
  const { fault, cannotConverse } = outcome;
  return { heard, output: outcome.stdout.toString(), fault, cannotConverse };
}

// Without isolation, root runs programs as another user, and looks at them as that user.
describe.each([true, false])("with isolation %s", (isolation) => {
  const sandbox = openSandbox([], { isolation, staged: true });
  const canStartNode = run(process.execPath, ["-v"], { uid: sandbox.user, cwd: "/" }).status === 0;

  test.for(Object.keys(PROGRAMS))("%s is answered only at its questions", async (name, { skip }) => {
    skip(name.startsWith("Node") && !canStartNode, "Node is installed where another user cannot run it");
    expect(await talk(sandbox, PROGRAMS[name], ["a\n", "b\n"])).toEqual({
      heard: ["?", "a\n?"],
      output: "?a\n?b\n",
    });
  });

  test("a program that has just been typed to is not waiting again until it has answered", async () => {
    const lines = Array.from({ length: 1000 }, (_, i) => `${i}\n`);
    const { heard } = await talk(sandbox, script("/bin/sh", "-c", "cat | cat | cat"), lines);
    expect(heard).toEqual(["", ...lines]);
  });

  test.each([
    ["", "a\nb\n"],
    ["?", "?"],
  ])("one that reads all its input first, after the prompt %j, does not hang", async (prompt, output) => {
    const program = python(`print("${prompt}", end=""); print(sys.stdin.read(), end="")`);
    expect(await talk(sandbox, program, ["a\n", "b\n"])).toEqual({ heard: [prompt, "", ""], output });
  });
});

test("an event loop whose timer never stops is not guessed at, and a long pause is a timeout", async () => {
  const sandbox = openSandbox([], {});
  const ticking = await talk(sandbox, node("setInterval(() => {}, 100)", ""), ["a\n"], 4);
  expect(ticking).toEqual({ heard: [], output: "?", cannotConverse: true });
  const pausing = await talk(sandbox, asking("threading.Event().wait(99)"), ["a\n"], 0.5);
  expect(pausing).toMatchObject({ heard: [], fault: { verdict: "timeout" }, cannotConverse: undefined });
});

test("nothing is typed on a machine that does not tell what a program is doing", async () => {
  const answer = vi.fn();
  const { signal } = new AbortController();
  const ending = await converse({
    stdin: new PassThrough(),
    getActivity: () => "unknown",
    answer,
    ended: signal,
  });
  expect([ending, answer.mock.calls]).toEqual(["blind", []]);
});
