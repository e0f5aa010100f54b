// The player's cities: one autosave each, in the platform's folder for a program's state.
import { homedir } from "node:os";
import { isAbsolute, join } from "node:path";
import { causeOf } from "@simplecity/common/node/errors";
import { writeFile } from "@simplecity/common/node/files";
import { fs } from "@simplecity/common/node/fs";
import { isRunning } from "@simplecity/common/node/processes";
import { unusedName } from "@simplecity/common/phrases";
import { fail, type Result } from "@simplecity/common/result";
import { type Game, peekAtSave } from "@simplecity/engine";

const HEAD_BYTES = 1024;
const TEMPORARY = /\.json\.\d+$|^\.simplecity-.*\.tmp$/;
/** A file as new as this may be one that another game is still writing. */
const WRITE_MS = 10_000;

export interface SavedCity {
  id: string;
  path: string;
  name: string;
  game?: Game;
  savedAt: number;
  bytes: number;
}

export function stateFolder(
  env: NodeJS.ProcessEnv = process.env,
  platform: string = process.platform,
): string {
  if (env.XDG_STATE_HOME && isAbsolute(env.XDG_STATE_HOME)) return join(env.XDG_STATE_HOME, "simplecity");
  if (platform === "win32") return join(env.LOCALAPPDATA ?? homedir(), "simplecity");
  return join(
    homedir(),
    platform === "darwin" ? "Library/Application Support" : ".local/state",
    "simplecity",
  );
}

export class SaveStore {
  constructor(readonly folder: string) {}

  /** The latest first. */
  list(): SavedCity[] {
    let names: string[];
    try {
      names = fs.readdirSync(this.folder);
    } catch {
      return [];
    }
    const ids = names.filter((name) => name.endsWith(".json")).map((name) => name.slice(0, -".json".length));
    return ids.flatMap((id) => this.peek(id) ?? []).sort((a, b) => b.savedAt - a.savedAt);
  }

  /** Removes the locks and half-written files that killed games left. */
  clearStale(): void {
    this.catchErrors(() => {
      for (const name of fs.readdirSync(this.folder)) {
        const path = join(this.folder, name);
        const isStale = name.endsWith(".lock")
          ? !isRunning(Number(fs.readFileSync(path, "utf8")))
          : TEMPORARY.test(name);
        if (isStale && Date.now() - fs.statSync(path).mtimeMs > WRITE_MS) fs.rmSync(path, { force: true });
      }
    });
  }

  newId(): string {
    return `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;
  }

  /** A name that no saved city has. */
  freshName(base: string): string {
    return unusedName(
      base,
      this.list().map(({ name }) => name),
    );
  }

  /** Locks a city for this process. Returns false if another running game holds the lock. */
  claim(id: string): boolean {
    const lock = this.pathOf(id, "lock");
    try {
      fs.mkdirSync(this.folder, { recursive: true });
      if (fs.existsSync(lock) && !isRunning(Number(fs.readFileSync(lock, "utf8"))))
        fs.rmSync(lock, { force: true });
      fs.writeFileSync(lock, String(process.pid), { flag: "wx" });
      return true;
    } catch {
      // If there is no lock, the folder is just unwritable, which the first save will report.
      return !fs.existsSync(lock);
    }
  }

  release(id: string): void {
    if (fs.existsSync(this.pathOf(id, "lock"))) this.catchErrors(() => fs.rmSync(this.pathOf(id, "lock")));
  }

  write(id: string, save: string): Result<void> {
    const made = this.catchErrors(() => fs.mkdirSync(this.folder, { recursive: true }));
    return made.ok ? writeFile(this.pathOf(id), save) : made;
  }

  /** Adds a city that is not being played. Failing to set the file's time is not an error. */
  add(save: string, savedAt: number): Result<void> {
    const id = this.newId();
    const written = this.write(id, save);
    if (written.ok) this.catchErrors(() => fs.utimesSync(this.pathOf(id), new Date(), new Date(savedAt)));
    return written;
  }

  remove(id: string): Result<void> {
    if (!this.claim(id)) return fail("it is open in another game");
    const removed = this.catchErrors(() => fs.rmSync(this.pathOf(id), { force: true }));
    this.release(id);
    return removed;
  }

  private pathOf(id: string, extension = "json"): string {
    return join(this.folder, `${id}.${extension}`);
  }

  private catchErrors(work: () => unknown): Result<void> {
    try {
      work();
      return { ok: true, value: undefined };
    } catch (error) {
      return fail(causeOf(error));
    }
  }

  private peek(id: string): SavedCity | undefined {
    const path = this.pathOf(id);
    let city: SavedCity | undefined;
    this.catchErrors(() => {
      const stats = fs.statSync(path);
      if (!stats.isFile()) return;
      const descriptor = fs.openSync(path, "r");
      const head = Buffer.alloc(HEAD_BYTES);
      const { game, name = "Unnamed city" } = peekAtSave(
        head.toString("utf8", 0, fs.readSync(descriptor, head)),
      );
      fs.closeSync(descriptor);
      city = { id, path, name, game, savedAt: stats.mtimeMs, bytes: stats.size };
    });
    return city;
  }
}
