// The links that this player has made, with the tokens that delete them: a file each, which only they can read.
import { join } from "node:path";
import { decodeText } from "@simplecity/common/encoding";
import { causeOf } from "@simplecity/common/node/errors";
import { readFile, writeFile } from "@simplecity/common/node/files";
import { fs } from "@simplecity/common/node/fs";
import { fail, type Result } from "@simplecity/common/result";
import { parseSent, type Sent, unshareCity } from "@simplecity/sharing/client";

const MOST_BYTES = 4096;

export class Links {
  private readonly folder: string;

  constructor(stateFolder: string) {
    this.folder = join(stateFolder, "links");
  }

  /** The latest first. */
  list(): Sent[] {
    try {
      const files = fs.readdirSync(this.folder).map((name) => readFile(join(this.folder, name), MOST_BYTES));
      return parseSent(files.flatMap((file) => (file.ok ? decodeText(file.value) : [])));
    } catch {
      return [];
    }
  }

  /** Gives a warning if it could not be kept. */
  keep(sent: Sent): string | undefined {
    const written = this.write(sent);
    return written.ok
      ? undefined
      : `The link could not be remembered (${written.error}). To delete it later you will need its delete token: ${sent.deleteToken}`;
  }

  async delete(sent: Sent, signal?: AbortSignal): Promise<Result<void>> {
    const deleted = await unshareCity(sent, { signal });
    // A record that outlives its link does no harm: deleting it again succeeds.
    if (deleted.ok) await fs.promises.rm(this.pathOf(sent)).catch(() => undefined);
    return deleted;
  }

  private write(sent: Sent): Result<void> {
    try {
      fs.mkdirSync(this.folder, { recursive: true, mode: 0o700 });
    } catch (error) {
      return fail(causeOf(error));
    }
    return writeFile(this.pathOf(sent), `${JSON.stringify(sent)}\n`);
  }

  private pathOf({ id }: Sent): string {
    return join(this.folder, `${id}.json`);
  }
}
