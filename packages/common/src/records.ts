// Small JSON values by name, each stored apart, so that two tabs or two games never write over each other's.
import type * as z from "zod/mini";
import type { Damage } from "./damage.ts";
import { printable } from "./escaping.ts";
import { readJson } from "./json-text.ts";
import { fail, type Result } from "./result.ts";
import { validate } from "./validate.ts";

/** What an app supplies: a folder, or a part of the browser's storage. Errors have no subject. */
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

/** A record that cannot be read is moved aside and reported. It is never passed over or written over. */
export class Records {
  /** Damaged records that storage would not move, and why. */
  private readonly stuck = new Map<string, string>();

  /** `kind` says what one record is, as in "puzzle record". */
  constructor(
    private readonly storage: RecordStorage,
    private readonly kind: string,
    private readonly report: (damage: Damage) => void,
  ) {}

  /** Reads and checks nothing. */
  names(): string[] {
    return this.storage.names();
  }

  /** Every sound record. `faultOf` may find what the schema cannot, and say so without a subject. */
  read<T>(schema: z.ZodMiniType<T>, faultOf?: (value: T, name: string) => string | undefined): T[] {
    return this.storage.names().flatMap((name) => {
      const value = this.get(name, schema, faultOf);
      return value === undefined ? [] : [value];
    });
  }

  /** One record, if it is there and sound. */
  get<T>(
    name: string,
    schema: z.ZodMiniType<T>,
    faultOf?: (value: T, name: string) => string | undefined,
  ): T | undefined {
    const text = this.storage.read(name);
    const json = text?.ok ? readJson(text.value) : text;
    const checked = json?.ok ? validate(schema, json.value) : json;
    const fault = checked?.ok ? faultOf?.(checked.value, name) : checked?.error;
    if (fault !== undefined) return void this.setAside(name, fault, text?.ok ? text.value : undefined);
    this.stuck.delete(name);
    return checked?.ok ? checked.value : undefined;
  }

  write(name: string, text: string): Result<void> {
    const cause = this.stuck.get(name);
    if (cause) return fail(`a damaged record is in its place, and could not be moved: ${cause}`);
    return this.storage.write(name, text);
  }

  remove(name: string): void {
    if (!this.stuck.has(name)) this.storage.remove(name);
  }

  private setAside(name: string, fault: string, text: string | undefined): void {
    const moved = this.storage.moveAside(name);
    const isReported = this.stuck.has(name);
    if (moved.ok) this.stuck.delete(name);
    else this.stuck.set(name, moved.error);
    if (isReported && !moved.ok) return;
    const place = moved.ok ? moved.value : this.storage.placeOf(name);
    const fate = moved.ok ? "It is kept aside as" : `It could not be moved (${moved.error}), and stays as`;
    const message = printable(`The ${this.kind} "${name}" is damaged: ${fault}. ${fate} ${place}`);
    this.report({ message, place, text });
  }
}
