// Compiles the engine, with its types, into a tarball at the project's root.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { pnpm, root } from "./pnpm.mjs";
import { setUp } from "./setup.mjs";

setUp();
const engine = join(root, "packages/engine");
rmSync(join(engine, "dist"), { recursive: true, force: true });
process.exitCode = pnpm(["--dir", engine, "pack", "--pack-destination", root], "inherit");
