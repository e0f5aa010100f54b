// The build strategies, in the order that they are tried.
import { posix } from "node:path";
import { decodeText } from "@simplecity/common/encoding";
import type { Folder } from "@simplecity/engine/dialogues";
import { findProgram } from "../run/sandbox.ts";
import { codeOf, isTest, MAKEFILE } from "../submissions/file-types.ts";
import { COMPILER_NAME } from "./compilers.ts";
import { byLikelihood, CLASSES, preferring } from "./entry-point.ts";
import type { BuildFolder } from "./folder.ts";
import { type BuildAttempt, buildFromSources, unitsOf } from "./from-sources.ts";
import { shellPath } from "./shell.ts";

export interface BuildStrategy {
  /** Completes the phrase "built with ...". */
  name: string;
  attempt(folder: BuildFolder): Promise<BuildAttempt>;
}

export function commandStrategy(name: string, command: string): BuildStrategy {
  return { name, attempt: (folder) => folder.run(command) };
}

function pathsNamed(files: Folder, name: RegExp): string[] {
  return [...files.keys()].filter((path) => name.test(posix.basename(path))).sort(byLikelihood);
}

/** A line of the README that only calls a compiler on sources. Nothing else in it is run. */
function readmeCommand(files: Folder): string | undefined {
  for (const path of pathsNamed(files, /^readme(\.(md|txt))?$/i)) {
    for (const line of decodeText(files.get(path) as Uint8Array).split("\n", 2000)) {
      const text = line.slice(0, 2000).replaceAll("`", " ");
      const [call] = text.matchAll(COMPILER_NAME);
      const words = call
        ? (text.slice(call.index + call[0].length).split(/["';&|]/)[0] ?? "").split(/\s+/)
        : [];
      const sources = words.filter((word) => /^[\w*][\w*./+-]*\.(c|cc|cpp|cxx)$/i.test(word));
      const flags = words.filter((word) => /^-(std=[\w+]+|[IDl][\w./=-]+|pthread)$/.test(word));
      if (sources.length > 0)
        return `cd ${shellPath(posix.dirname(path))} && ${call?.[1]} -w -o program ${[...sources, ...flags].join(" ")}`;
    }
  }
  return undefined;
}

function javaStrategies(files: Folder): BuildStrategy[] {
  const all = [...files]
    .filter(([path]) => /(?<!module-info)\.java$/.test(path))
    .map(([path, bytes]) => ({ path, code: codeOf(bytes) }));
  const sources = preferring(all, ({ path, code }) => !isTest(path, code));
  const mains = sources.filter(({ code }) => /\bvoid\s+main\s*\(/.test(code));
  const roots = mains.map(({ path, code }) => {
    const depth = /^\s*package\s+([\w.]+)/m.exec(code)?.[1]?.split(".").length ?? 0;
    return posix.join(posix.dirname(path), "../".repeat(depth));
  });
  const javac = (some: typeof all, flags = ""): string =>
    `javac -J-Xmx400m -J-XX:+UseSerialGC -encoding UTF-8 ${flags}-d ${CLASSES} ${some.map(({ path }) => shellPath(path)).join(" ")}`;
  return [
    ...(sources.length > 0 ? [commandStrategy("javac", javac(sources))] : []),
    ...(mains.length > 0 && mains.length < sources.length
      ? [
          commandStrategy(
            "javac, on what main needs",
            javac(mains, `-sourcepath ${shellPath(roots.join(":"))} `),
          ),
        ]
      : []),
  ];
}

/** Returns none for a script, which needs no building. */
export function buildStrategies(files: Folder): BuildStrategy[] {
  const [makefile] = pathsNamed(files, MAKEFILE);
  const [cmake] = findProgram("cmake") ? pathsNamed(files, /^CMakeLists\.txt$/) : [];
  const hasUnits = unitsOf(files).length > 0;
  const readme = hasUnits && readmeCommand(files);
  const strategies = [
    // One job at a time, to stay within a small machine's memory.
    makefile &&
      commandStrategy(
        "the makefile",
        `cd ${shellPath(posix.dirname(makefile))} && make -j1 -f ${shellPath(posix.basename(makefile))}`,
      ),
    cmake &&
      commandStrategy(
        "CMake",
        `cmake -S ${shellPath(posix.dirname(cmake))} -B .cmake && cmake --build .cmake`,
      ),
    readme && commandStrategy("the README's command", readme),
    hasUnits && { name: "the compiler on its sources", attempt: buildFromSources },
    ...javaStrategies(files),
  ];
  return strategies.filter((strategy) => typeof strategy === "object");
}
