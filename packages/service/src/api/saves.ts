// The routes of one shared city.
import { fileNameFor } from "@simplecity/engine";
import { isId, TITLE_HEADER } from "@simplecity/sharing/contract";
import { captionOf } from "@simplecity/sharing/wording";
import type { Store } from "../store/store.ts";
import type { SaveRow } from "../store/tables.ts";
import { noSuchCity, picture, refusal } from "./answers.ts";
import { entryOf } from "./lists.ts";
import type { Service } from "./service.ts";
import { hashOf, matches } from "./tokens.ts";

export async function findCity(store: Store, id: string): Promise<SaveRow | undefined> {
  return isId(id) ? store.find(id) : undefined;
}

export async function download(store: Store, id: string): Promise<Response> {
  const found = isId(id) && (await store.read(id));
  if (!found) return noSuchCity();
  return new Response(found.save, {
    headers: {
      "Content-Type": "application/json; charset=utf-8",
      "Content-Length": String(Buffer.byteLength(found.save)),
      "Content-Disposition": `inline; filename*=UTF-8''${encodeURIComponent(fileNameFor(found.title))}.json`,
      "Cache-Control": "no-store",
      [TITLE_HEADER]: encodeURIComponent(found.title),
    },
  });
}

export async function remove(
  { store, settings }: Service,
  id: string,
  authorization = "",
): Promise<Response> {
  const city = await findCity(store, id);
  if (!city) return noSuchCity();
  const token = /^Bearer +(.+)$/i.exec(authorization)?.[1];
  const accepted = [city.token_hash, ...(settings.adminToken ? [hashOf(settings.adminToken)] : [])];
  if (!token || !accepted.some((hash) => matches(token, hash)))
    return refusal(403, "Deleting a city takes its delete token, as Authorization: Bearer TOKEN.");
  await store.remove(city.id);
  return new Response(null, { status: 204 });
}

export async function cityPicture(
  { store, painter }: Service,
  id: string,
  kind: "preview" | "thumbnail",
): Promise<Response> {
  // Looked up every time, so that a deleted city's picture goes with it.
  const city = await findCity(store, id);
  const image =
    city &&
    (await painter.paint(`${kind} ${id}`, async () => {
      const found = await store.read(id);
      return found && { kind, ...found, caption: captionOf(entryOf(city, "")) };
    }));
  return image ? picture(image, kind === "preview" ? "image/png" : "image/webp") : noSuchCity();
}
