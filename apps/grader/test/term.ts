// A small class of shell scripts, graded again and again into one folder.
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { put, read, scratch } from "../../../test/support/commands.ts";
import { changeFor } from "../src/marks/change.ts";
import { Marker } from "../src/marks/class-marks.ts";
import { graderHere } from "./in-process.ts";
import { ISOLATION, startGrader } from "./support.ts";

export const RIGHT = "read n; echo $((2 * n))\n";
export const HALF = "echo 42\n";
export const WRONG = "echo 0\n";

/** Two cases, so a mark is 0, 1 or 2. */
export const suiteFiles = (manifest = {}) => ({
  "a.in": "21\n",
  "a.out": "42\n",
  "b.in": "4\n",
  "b.out": "8\n",
  "suite.json": JSON.stringify({ run: "sh a.sh", ...manifest }),
});

/** A download, from each student's script. A name with a slash or a dot is a whole path. */
const download = (scripts) =>
  scratch(
    Object.fromEntries(
      Object.entries(scripts).map(([name, text]) => [/[/.]/.test(name) ? name : `${name}/a.sh`, text]),
    ),
  );

export function term(manifest, out = scratch()) {
  const suite = scratch(suiteFiles(manifest));
  const files = scratch();
  const results = () => {
    const { students, ...rest } = existsSync(join(out, "results.json"))
      ? JSON.parse(read(out, "results.json"))
      : {};
    const by = Object.fromEntries((students ?? []).map((each) => [each.student, each]));
    const marks = Object.fromEntries(
      Object.values(by).map(({ student, score, status }) => [student, score ?? status]),
    );
    return { ...rest, by, marks };
  };
  /** `sheets` are the texts of --adjust, --groups and --gradebook. */
  const argsFor = (scripts, { flags = ["--suite", suite], ...sheets } = {}, more = []) => [
    ...[
      "grade",
      ...(scripts ? [typeof scripts === "string" ? scripts : download(scripts)] : []),
      "--out",
      out,
      ...ISOLATION,
      ...flags,
      ...more,
    ],
    ...Object.entries(sheets).flatMap(([flag, text]) => {
      put(files, { [`${flag}.csv`]: text });
      return [`--${flag}`, join(files, `${flag}.csv`), ...(flag === "gradebook" ? ["--column", "City"] : [])];
    }),
  ];
  const attempt = async (scripts, sheets, ...more) => {
    const { status, stdout, stderr } = await graderHere(argsFor(scripts, sheets, more));
    return { status, said: stdout + stderr, ...results() };
  };
  const grade = async (...args) => {
    const result = await attempt(...args);
    expect(result.status, result.said).toBe(0);
    return result;
  };
  return { out, suite, argsFor, attempt, grade, results };
}

/** Starts `review`, and acts on it as its page does. */
export async function review(out) {
  const child = startGrader(["review", out, ...ISOLATION]);
  onTestFinished(() => void child.kill("SIGKILL"));
  let printed = "";
  const address = await new Promise((resolve, reject) => {
    child.stderr.on("data", (chunk) => (printed += chunk));
    child.stdout.on("data", (chunk) => {
      printed += chunk;
      const found = /http:\S+\/\n/.exec(printed);
      if (found) resolve(found[0].trim());
    });
    child.on("exit", () => reject(new Error(printed)));
  });
  const look = async () => {
    const update = await (await fetch(`${address}class`)).json();
    const marks = Object.fromEntries(
      new Marker(update.view).markAll().map((mark) => [mark.person.name, mark]),
    );
    return { ...update, marks };
  };
  /** `seen` is what an earlier `look` gave, for a tab that has not looked since. */
  const decide = async (name, cells, { seen, undo = [] } = {}) => {
    const { view, marks } = seen ?? (await look());
    const change = {
      ...changeFor(view, name ? [marks[name]] : []),
      cells: Object.entries(cells).map(([column, text]) => ({ column, text })),
      undo,
    };
    const response = await fetch(`${address}change?version=${view.version}`, {
      method: "POST",
      body: JSON.stringify(change),
    });
    return { status: response.status, ...(await response.json()) };
  };
  const stop = async (signal) => {
    child.kill(signal);
    await once(child, "exit");
  };
  return { address, look, decide, stop };
}
