export function shellWord(word: string): string {
  return /^[\w./+=-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** A path as a word that no command can take for a flag. */
export function shellPath(path: string): string {
  return shellWord(/^[\w/]/.test(path) ? path : `./${path}`);
}

export function commandWords(command: string): string[] {
  return [...command.matchAll(/'([^']*)'|"([^"]*)"|[^\s;&|<>()'":]+/g)].map(
    ([whole, single, double]) => single ?? double ?? whole,
  );
}
