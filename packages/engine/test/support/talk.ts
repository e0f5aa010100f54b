import { dialogueFor, MemoryFiles, runTranscript } from "../../src/dialogues.ts";

export const bytes = (content) => (typeof content === "string" ? Buffer.from(content) : content);
export const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");

export function talk(game, input, given = {}, { settings, ...options } = {}) {
  const files = new MemoryFiles(
    new Map(Object.entries(given).map(([name, content]) => [name, bytes(content)])),
  );
  const replay = runTranscript(dialogueFor(game, settings), bytes(input), files, options);
  const written = Object.fromEntries(
    [...files.written].map(([name, data]) => [name, Buffer.from(data).toString()]),
  );
  return { ...replay, written };
}

export function valueIn(result) {
  if (!result.ok) throw new Error(result.error);
  return result.value;
}
