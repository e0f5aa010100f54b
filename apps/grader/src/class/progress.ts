import { writeErr } from "@simplecity/common/node/stdio";

const WIDTH = 30;

/** Shows a bar on a terminal, or a line at each tenth in a log. Returns the function to call after each submission. */
export function progressOf(total: number): () => void {
  const started = performance.now();
  const onTerminal = process.getBuiltinModule("node:tty").isatty(2);
  let done = 0;
  const draw = (): void => {
    const filled = Math.floor((WIDTH * done) / total);
    const left =
      done === 0
        ? ""
        : `, about ${Math.ceil((((performance.now() - started) / done) * (total - done)) / 1000)} s left`;
    writeErr(
      done === total
        ? "\r\x1b[K"
        : `\r[${"#".repeat(filled).padEnd(WIDTH, ".")}] ${done} of ${total}${left}\x1b[K`,
    );
  };
  if (onTerminal) draw();
  return () => {
    done++;
    if (onTerminal) draw();
    else if (Math.floor((10 * done) / total) > Math.floor((10 * (done - 1)) / total))
      writeErr(`Graded ${done} of ${total}.\n`);
  };
}
