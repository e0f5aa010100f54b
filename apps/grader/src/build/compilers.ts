// Wrapper scripts for the compilers, put first on a build's PATH. This is how flags are added under a student's
// makefile.
import { delimiter } from "node:path";
import { encodeText } from "@simplecity/common/encoding";
import { findProgram, searchPath } from "../run/sandbox.ts";
import { scratchFolder } from "../run/scratch.ts";
import { shellWord } from "./shell.ts";

const FAMILIES = [
  ["c++", "g++", "clang++"],
  ["cc", "gcc", "clang"],
];
export const COMPILERS = FAMILIES.flat();

/** A compiler as a makefile or a README may name it, as in `/usr/bin/g++-12`. The group is its plain name. */
export const COMPILER_NAME =
  /(?<=^|[\s=@(;"'])(?:\/[\w./+@-]*\/)?(?:x86_64-[\w-]+-)?(clang\+\+|g\+\+|c\+\+|clang|gcc|cc)(?:-[\d.]+)?(?:\.exe)?(?=[\s);"']|$)/gm;

/**
 * Shell code that appends the sanitizer flags. It drops flags that clash with them, and -Werror, since they add
 * warnings.
 */
const SANITIZING = `for word; do
  shift
  case $word in -static | -fsanitize=* | -fno-sanitize* | -Werror*) ;; *) set -- "$@" "$word" ;; esac
done
set -- "$@" -g -fsanitize=address,undefined
`;

const folders = new Map<boolean, string>();

/** A folder with every compiler's name. One that is not installed runs another of its language that is. */
export function compilerFolder(sanitize: boolean): string {
  const scripts = (): [string, Uint8Array][] =>
    FAMILIES.flatMap((family) =>
      family.flatMap((name): [string, Uint8Array][] => {
        const real = [name, ...family].map(findProgram).find(Boolean);
        // With the PATH put back, a compiler that is itself a wrapper cannot call this one again.
        const path = `PATH=${shellWord(searchPath().join(delimiter))}\n`;
        const script = `#!/bin/sh\n${path}${sanitize ? SANITIZING : ""}exec ${shellWord(real ?? "")} "$@"\n`;
        return real ? [[name, encodeText(script)]] : [];
      }),
    );
  const folder = folders.get(sanitize) ?? scratchFolder(new Map(scripts()));
  folders.set(sanitize, folder);
  return folder;
}
