// A real pseudo-terminal, by way of tmux.
import { join } from "node:path";
import { expect, onTestFinished, vi } from "vitest";
import { ENV, GAME, read, run, scratch } from "./commands.ts";

export function openTerminal(env = {}) {
  const folder = scratch();
  const tmux = (...args) => {
    const result = run("tmux", ["-u", "-f", "/dev/null", "-S", join(folder, "socket"), ...args], {
      env: { ...ENV, XDG_STATE_HOME: folder, LANG: "C.UTF-8", NO_COLOR: undefined, ...env },
    });
    if (result.error) throw new Error("These tests need tmux, which .ci/run installs.");
    return result.stdout;
  };
  tmux("new", "-d", "-x", "80", "-y", "24", "-c", folder, "PS1='ready> ' bash --norc");
  onTestFinished(() => void tmux("kill-server"));
  const terminal = {
    folder,
    tmux,
    screen: () => tmux("capture-pane", "-p"),
    sees: (expected) =>
      vi.waitFor(() => expect(terminal.screen()).toMatch(expected), { timeout: 30_000, interval: 50 }),
    async type(text, expected) {
      tmux("send-keys", "-l", "--", text);
      await terminal.sees(expected);
    },
    launch: (args, expected, nodeFlags = "") =>
      terminal.type(
        `clear; sh -c 'echo $$ > pid; exec "${process.execPath}" ${nodeFlags} "${GAME}" ${args}'\r`,
        expected,
      ),
    signal: (name) => process.kill(Number(read(folder, "pid")), name),
    /** The alternate screen, the cursor, the mouse and wrapping. */
    modes: () =>
      tmux("display", "-p", "#{alternate_on} #{cursor_flag} #{mouse_any_flag} #{wrap_flag}").trim(),
  };
  return terminal;
}
