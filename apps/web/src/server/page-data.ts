// Gives a page the data that the service read for it. Any page that calls this is rendered on each request.
import type { PageRequest } from "@simplecity/service/site";
import { connection } from "next/server";
import { pageRequests } from "./page-requests.ts";

export interface Query {
  searchParams: Promise<Record<string, string | string[] | undefined>>;
}

export async function queryOf({ searchParams }: Query): Promise<URLSearchParams> {
  return new URLSearchParams(
    Object.entries(await searchParams).map(([key, value]) => [key, [value].flat()[0] ?? ""]),
  );
}

export async function pageData<Name extends keyof PageRequest>(
  name: Name,
): Promise<NonNullable<PageRequest[Name]>> {
  await connection();
  const data = pageRequests.getStore()?.[name];
  if (data === undefined) throw new Error("The site must be started with `npm run web`.");
  return data;
}
