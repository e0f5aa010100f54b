// What the pages that read the database have in common.
import { fail, type Result } from "@simplecity/common/result";
import { headers } from "next/headers";
import { UNAVAILABLE } from "../api/answers.ts";
import { originIn, service } from "../api/service.ts";

export interface Query {
  searchParams: Promise<Record<string, string | string[] | undefined>>;
}

export async function queryOf({ searchParams }: Query): Promise<URLSearchParams> {
  return new URLSearchParams(
    Object.entries(await searchParams).map(([key, value]) => [key, [value].flat()[0] ?? ""]),
  );
}

/** `read` is given the address that links begin with. An outage becomes a failure like any other. */
export async function fromDatabase<T>(read: (server: string) => Promise<Result<T>>): Promise<Result<T>> {
  const server = originIn(await headers());
  try {
    return await read(server);
  } catch (error) {
    if (service().store.isOutage(error)) return fail(`${UNAVAILABLE} The games still play.`);
    throw error;
  }
}
