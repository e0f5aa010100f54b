import { decodeUtf8 } from "@simplecity/common/encoding";
import { printable } from "@simplecity/common/escaping";
import type { Result } from "@simplecity/common/result";
import type { LineSource } from "./input-lines.ts";
import type { Dialogue, DialogueEvent } from "./requests.ts";

/** A failure gives only the cause ("there is no such file"); the dialogue adds the file's name. */
export interface Files {
  read(path: string, limit: number): Result<Uint8Array>;
  write(path: string, bytes: Uint8Array): Result<void>;
}

/** Everything outside a dialogue: a live terminal, or a transcript and some files. */
export interface Host {
  input: LineSource;
  files: Files;
  print(text: string): void;
  warn(text: string): void;
  observe?(event: DialogueEvent): void;
  /** Called after each print. If it returns a reason, the dialogue stops. */
  mustStop?(): string | undefined;
  /** Prints each line of input where it is read, as a terminal would have shown it. */
  echo?: boolean;
}

export type DialogueEnding = { status: "finished" } | { status: "cut-short" | "refused"; message: string };

function asTyped(line: Uint8Array): string {
  const text = decodeUtf8(line).replace(/\r?\n?$/, "");
  return `${text.split("\t").map(printable).join("\t")}\n`;
}

/** Runs a dialogue to its end, and has the host carry out each of its requests. */
export function drive(dialogue: Dialogue, host: Host): DialogueEnding {
  let answer: unknown;
  for (;;) {
    const next = dialogue.next(answer);
    answer = undefined;
    if (next.done) {
      return next.value === undefined ? { status: "finished" } : { status: "refused", message: next.value };
    }
    const request = next.value;
    switch (request.kind) {
      case "print": {
        host.print(request.text);
        const message = host.mustStop?.();
        if (message !== undefined) return { status: "refused", message };
        break;
      }
      case "warn":
        host.warn(request.text);
        break;
      case "input": {
        const line = host.input();
        if (!line.ok) return { status: "refused", message: line.error };
        if (!line.value && request.waitingFor !== undefined) {
          return { status: "cut-short", message: `Input ended while waiting for ${request.waitingFor}.` };
        }
        if (line.value && host.echo) host.print(asTyped(line.value));
        answer = line.value;
        break;
      }
      case "read":
        answer = host.files.read(request.path, request.limit);
        break;
      case "write":
        answer = host.files.write(request.path, request.bytes);
        break;
      default:
        host.observe?.(request);
    }
  }
}
