import { parse, quote } from "shell-quote";

export function shellWord(word: string): string {
  return quote([word]);
}

/** Quotes a path, with ./ before it if a command could take it for a flag. */
export function shellPath(path: string): string {
  return shellWord(/^[\w/]/.test(path) ? path : `./${path}`);
}

/** The words of a command that may name a program or a file, including each part of a list such as Java's class path. */
export function commandWords(command: string): string[] {
  try {
    return parse(command, (name) => `$${name}`).flatMap((word) => {
      if (typeof word === "string") return word.split(":");
      return "pattern" in word ? word.pattern.split(":") : [];
    });
  } catch {
    // The command is malformed, and the shell will say so when it runs.
    return [];
  }
}
