// Small JSON values by name. Each is stored separately, so that two tabs or two games do not overwrite each other's.
import type * as z from "zod/mini";
import type { Damage } from "./damage.ts";
import { printable } from "./escaping.ts";
import { fail, ok, type Result } from "./result.ts";
import { validate } from "./validate.ts";

/**
 * The storage that an app supplies: a folder, or part of the browser's storage. `Records` puts the record's name before
 * an error.
 */
export interface RecordStorage {
  names(): string[];
  /** Undefined if there is no such record. */
  read(name: string): Result<string> | undefined;
  write(name: string, text: string): Result<void>;
  remove(name: string): void;
  /** The file or key of a record, as a person would look for it. */
  placeOf(name: string): string;
  /** Moves a record, unchanged, to where nothing reads or replaces it. Gives that place. */
  moveAside(name: string): Result<string>;
}

/** The newest version of any kind of record. */
const VERSION = 1;

/** Only our own code writes records, so they do without `parseJson`, which a page would have to download. */
function parseRecord(text: string): Result<unknown> {
  try {
    return ok(JSON.parse(text));
  } catch {
    if (text.trim() === "") return fail("it is empty");
    return fail(
      /^\s*\{/.test(text) && !text.trimEnd().endsWith("}") ? "it is cut short" : "it is not valid JSON",
    );
  }
}

/**
 * A record that cannot be used is reported, and is never skipped or overwritten. A damaged one is moved aside. One that
 * may be valid, because a later release wrote it or because storage failed to read it, stays where it is.
 */
export class Records {
  /** Unusable records that are still in place, each with the reason that it must not be replaced. */
  private readonly stuck = new Map<string, string>();

  /** `kind` says what one record is, as in "puzzle record". */
  constructor(
    private readonly storage: RecordStorage,
    private readonly kind: string,
    private readonly report: (damage: Damage) => void,
  ) {}

  /** The records' names, without reading or checking them. */
  names(): string[] {
    return this.storage.names();
  }

  /** Every valid record. `faultOf` is an extra check, which returns what is wrong or undefined. */
  read<T>(schema: z.ZodMiniType<T>, faultOf?: (value: T, name: string) => string | undefined): T[] {
    return this.storage.names().flatMap((name) => {
      const value = this.get(name, schema, faultOf);
      return value === undefined ? [] : [value];
    });
  }

  /** One record, if it exists and is valid. */
  get<T>(
    name: string,
    schema: z.ZodMiniType<T>,
    faultOf?: (value: T, name: string) => string | undefined,
  ): T | undefined {
    const text = this.storage.read(name);
    if (text?.ok === false) return void this.leave(name, `could not be read: ${text.error}`);
    const json = text && parseRecord(text.value);
    const checked = json?.ok ? validate(schema, json.value) : json;
    const fault = checked?.ok ? faultOf?.(checked.value, name) : checked?.error;
    if (fault === undefined) {
      this.stuck.delete(name);
      return checked?.ok ? checked.value : undefined;
    }
    const version = json?.ok && (json.value as { version?: unknown } | null)?.version;
    if (typeof version === "number" && version > VERSION)
      this.leave(name, "was made by a newer version of SimpleCity. Update to use it", text?.value);
    else this.setAside(name, fault, text?.value);
    return undefined;
  }

  /** Whether the last `get` returned nothing although the record still exists. */
  isStuck(name: string): boolean {
    return this.stuck.has(name);
  }

  write(name: string, text: string): Result<void> {
    const cause = this.stuck.get(name);
    if (cause) return fail(cause);
    return this.storage.write(name, text);
  }

  remove(name: string): void {
    if (!this.stuck.has(name)) this.storage.remove(name);
  }

  private leave(name: string, why: string, text?: string): void {
    const isReported = this.stuck.has(name);
    this.stuck.set(name, `the record in its place ${why}`);
    if (isReported) return;
    const place = this.storage.placeOf(name);
    const message = printable(`The ${this.kind} "${name}" ${why}. It stays as ${place}`);
    this.report({ message, place, text });
  }

  private setAside(name: string, fault: string, text: string | undefined): void {
    const moved = this.storage.moveAside(name);
    const isReported = this.stuck.has(name);
    if (moved.ok) this.stuck.delete(name);
    else this.stuck.set(name, `a damaged record is in its place, and could not be moved: ${moved.error}`);
    if (isReported && !moved.ok) return;
    const place = moved.ok ? moved.value : this.storage.placeOf(name);
    const fate = moved.ok ? "It is kept aside as" : `It could not be moved (${moved.error}), and stays as`;
    const message = printable(`The ${this.kind} "${name}" is damaged: ${fault}. ${fate} ${place}`);
    this.report({ message, place, text });
  }
}
