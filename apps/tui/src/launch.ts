#!/usr/bin/env node
// The command's entry point. Most of the full-screen game's start-up would go to compiling it, so on a terminal the program
// runs from the bytecode that the build made (scripts/quick-start/precompile.mjs). Otherwise it loads only the modules it needs.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

declare const SIMPLECITY_PRECOMPILED: string;

// With DEV=true, which may be set for some other program, Ink looks for developer tools that the bundle does not have.
delete process.env.DEV;

/** Bytecode is only ever read, from beside the code. If this Node did not make it, the script is compiled as usual. */
function readBytecode(): Buffer | undefined {
  try {
    const name = `${SIMPLECITY_PRECOMPILED}-${process.version}-${process.platform}-${process.arch}.bin`;
    return readFileSync(new URL(name, import.meta.url));
  } catch {
    return undefined;
  }
}

if (!process.argv.includes("--plain") && process.getBuiltinModule("node:tty").isatty(1)) {
  const { Script } = process.getBuiltinModule("node:vm");
  const filename = fileURLToPath(new URL(`${SIMPLECITY_PRECOMPILED}.js`, import.meta.url));
  const script = new Script(readFileSync(filename, "utf8"), { filename, cachedData: readBytecode() });
  await script.runInThisContext()(import.meta.url);
} else {
  await import("./main.ts");
}
