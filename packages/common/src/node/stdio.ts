// Synchronous standard input and output, so that a dialogue never gets ahead of the program that reads it.
import { BadInput, causeOf, codeOf } from "./errors.ts";
import { fs } from "./fs.ts";

const CHUNK_BYTES = 64 * 1024;

/** Another program may have left a shared descriptor non-blocking. */
function whenReady<T>(attempt: () => T): T {
  for (;;) {
    try {
      return attempt();
    } catch (error) {
      if (codeOf(error) !== "EAGAIN" && codeOf(error) !== "EINTR") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
    }
  }
}

function writeAll(descriptor: number, text: string): void {
  const bytes = Buffer.from(text);
  for (let at = 0; at < bytes.length; ) at += whenReady(() => fs.writeSync(descriptor, bytes, at));
}

/** Nobody is reading standard output any more, as when it is piped into `head`. */
export class OutputClosed extends Error {}

function writeOrThrow(text: string): void {
  try {
    writeAll(1, text);
  } catch (error) {
    if (["EPIPE", "ECONNRESET", "EOF"].includes(codeOf(error) ?? "")) throw new OutputClosed();
    throw new BadInput(`Could not write the output: ${causeOf(error)}.`);
  }
}

/** Ends the process quietly if nobody is reading any more. */
export function writeOut(text: string): void {
  try {
    writeOrThrow(text);
  } catch (error) {
    if (error instanceof OutputClosed) process.exit();
    throw error;
  }
}

export function writeErr(text: string): void {
  try {
    writeAll(2, text);
  } catch {
    // With stderr gone there is nowhere left to complain.
  }
}

export function chunksFrom(descriptor: number, name: string): () => Uint8Array | undefined {
  return () => {
    const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
    try {
      const length = whenReady(() => fs.readSync(descriptor, chunk));
      return length > 0 ? chunk.subarray(0, length) : undefined;
    } catch (error) {
      if (codeOf(error) === "EOF") return undefined;
      throw new BadInput(`Could not read ${name}: ${causeOf(error)}.`);
    }
  };
}

/** Gathers small prints into large writes. It throws `OutputClosed`. */
export class BufferedOutput {
  private pending = "";
  /** Whether the last thing printed was a prompt, so that a message would land in the middle of a line. */
  midLine = false;

  print(text: string): void {
    this.pending += text;
    if (text !== "") this.midLine = !text.endsWith("\n");
    if (this.pending.length >= CHUNK_BYTES) this.flush();
  }

  flush(): void {
    const text = this.pending;
    this.pending = "";
    writeOrThrow(text);
  }
}
