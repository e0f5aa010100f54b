// What the router has read for a page.
import type { Result } from "@simplecity/common/result";
import { headers } from "next/headers";
import { ORIGIN_HEADER, PAGE_DATA_HEADER } from "../api/service.ts";

export interface Query {
  searchParams: Promise<Record<string, string | string[] | undefined>>;
}

export async function queryOf({ searchParams }: Query): Promise<URLSearchParams> {
  return new URLSearchParams(
    Object.entries(await searchParams).map(([key, value]) => [key, [value].flat()[0] ?? ""]),
  );
}

/** The address that links begin with. */
export async function origin(): Promise<string> {
  return (await headers()).get(ORIGIN_HEADER) ?? "";
}

export async function pageData<T>(): Promise<Result<T>> {
  const data: Result<T> | null = JSON.parse(
    decodeURIComponent((await headers()).get(PAGE_DATA_HEADER) ?? "null"),
  );
  if (!data) throw new Error("The site must be started with `npm run web`.");
  return data;
}
