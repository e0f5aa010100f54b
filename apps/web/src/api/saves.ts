// The routes of one shared city.
import { fileNameFor } from "@simplecity/engine";
import { isId, TITLE_HEADER } from "@simplecity/sharing/contract";
import type { PictureRequest } from "../server/workers/paint.ts";
import { captionOf } from "../share/wording.ts";
import type { SaveRow } from "../store/tables.ts";
import { noSuchCity, type Route, refusal, route } from "./answers.ts";
import { entryOf } from "./lists.ts";
import { service } from "./service.ts";
import { hashOf, matches } from "./tokens.ts";

export async function findCity(id = ""): Promise<SaveRow | undefined> {
  return isId(id) ? service().store.find(id) : undefined;
}

export const download = route(async (_, { id = "" }) => {
  const found = isId(id) && (await service().store.read(id));
  if (!found) return noSuchCity();
  const body = Buffer.from(found.save);
  return new Response(body, {
    headers: {
      "Content-Type": "application/json; charset=utf-8",
      "Content-Length": String(body.length),
      "Content-Disposition": `inline; filename*=UTF-8''${encodeURIComponent(fileNameFor(found.title))}.json`,
      "Cache-Control": "no-store",
      [TITLE_HEADER]: encodeURIComponent(found.title),
    },
  });
});

export const remove = route(async ({ headers }, { id }) => {
  const { store, settings } = service();
  const city = await findCity(id);
  if (!city) return noSuchCity();
  const token = /^Bearer +(.+)$/i.exec(headers.get("authorization") ?? "")?.[1];
  const accepted = [city.token_hash, ...(settings.adminToken ? [hashOf(settings.adminToken)] : [])];
  if (!token || !accepted.some((hash) => matches(token, hash)))
    return refusal(403, "Deleting a city takes its delete token, as Authorization: Bearer TOKEN.");
  await store.remove(city.id);
  return new Response(null, { status: 204 });
});

export function picture(kind: PictureRequest["kind"], type: string): Route {
  return route(async (_, { id }) => {
    const { store, painter } = service();
    // Looked up every time, so that a deleted city's picture goes with it.
    const city = await findCity(id);
    if (!city) return noSuchCity();
    const image = await painter.paint(`${kind} ${city.id}`, async () => {
      const found = await store.read(city.id);
      return found && { kind, ...found, caption: captionOf(entryOf(city, "")) };
    });
    if (image === "busy") return refusal(503, "Too many pictures are waiting. Try again in 5 s.", 5);
    if (!image) return noSuchCity();
    return new Response(image as Uint8Array<ArrayBuffer>, {
      headers: {
        "Content-Type": type,
        "Content-Length": String(image.length),
        "Cache-Control": "private, max-age=3600",
      },
    });
  });
}
