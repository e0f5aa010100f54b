// Packs a city and its history into a link, as `c1.LENGTH.DATA`. The data is the save, deflated and in base64url,
// followed by a checksum.
import { fromBase64url, toBase64url } from "@exodus/bytes/base64.js";
import { encodeText, joinBytes } from "@simplecity/common/encoding";
import { grouped, MEGABYTE } from "@simplecity/common/numbers";
import { fail, ok, pastLimit, type Result } from "@simplecity/common/result";
import { deflateSync, Inflate } from "fflate";
import { type Opened, openFile } from "../saves/open.ts";
import { saveOf, writeSave } from "../saves/write-save.ts";
import type { History } from "../session/history.ts";
import { CHECKSUM_LENGTH, checksum } from "./checksum.ts";
import { fieldsIn, LINK_ROUTES, makePayload } from "./payload.ts";

/** The most characters in a link. Mail programs and most chats cut or refuse a longer one. */
export const LONGEST_LINK = 8000;
const MOST_SAVE_BYTES = 4 * MEGABYTE;
/**
 * Data is inflated in chunks of this size. One expands at most about a thousandfold, so the limit is passed by 1
 * MB at most.
 */
const CHUNK_BYTES = 1024;
export function payloadOf(data: string): string {
  return makePayload("city", [data.length + CHECKSUM_LENGTH, data + checksum(data)]);
}

/**
 * Returns the part of the link after the `#`, without undone moves. It fails with the code `past-limit` if that is
 * too long.
 */
export function packCity(history: History, name: string): Result<string> {
  const save = encodeText(writeSave({ ...saveOf(history, name), undone: [] }));
  if (save.length > MOST_SAVE_BYTES) return pastLimit("This city is too large for a link.");
  const payload = payloadOf(toBase64url(deflateSync(save, { level: 9 })));
  return payload.length > LONGEST_LINK
    ? pastLimit(
        `This city's link would be ${grouped(payload.length)} characters, which is too long to paste.`,
      )
    : ok(payload);
}

/** The route that shows a packed city, at a turn if one is given. */
export function cityRoute(payload: string, turn?: number): string {
  return `${LINK_ROUTES.city}${turn === undefined ? "" : `?turn=${turn}`}#${payload}`;
}

const damaged = (cause: string): Result<never> => fail(`This link is damaged: ${cause}.`, "damaged");

/** Extracts the data and checks it. The length field marks its end, so text after it and line breaks in it do no harm. */
function checkedData(fields: string): Result<string> {
  const [, digits, rest] = /^(\d{1,9})\.(.*)/s.exec(fields) ?? [];
  if (rest === undefined) return fail("This link is cut short. Ask for all of it again.", "damaged");
  const length = Number(digits);
  const whole = rest.replace(/\s+/g, "").slice(0, length);
  const data = whole.slice(0, -CHECKSUM_LENGTH);
  if (whole.length === length && whole.slice(-CHECKSUM_LENGTH) === checksum(data)) return ok(data);
  const arrived = rest.search(/[^\w-]|$/);
  return arrived < length
    ? fail(
        `This link is cut short: ${grouped(length - arrived)} of its characters did not arrive. Ask for it again, or for the city as a file.`,
        "damaged",
      )
    : damaged("a letter in it has changed. Copy it again, with its capitals");
}

function inflated(data: string): Result<Uint8Array> {
  const parts: Uint8Array[] = [];
  let size = 0;
  const inflate = new Inflate((part) => {
    parts.push(part);
    size += part.length;
  });
  try {
    const bytes = fromBase64url(data);
    for (let at = 0; at < bytes.length && size <= MOST_SAVE_BYTES; at += CHUNK_BYTES)
      inflate.push(bytes.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= bytes.length);
  } catch {
    return damaged("it cannot be unpacked");
  }
  return size > MOST_SAVE_BYTES
    ? pastLimit(`This link unpacks to more than ${MOST_SAVE_BYTES / MEGABYTE} MB, which no city's link does.`)
    : ok(joinBytes(parts));
}

export interface LinkedCity extends Opened {
  name: string;
  /** The turn that the link asks to show. */
  turn?: number;
  /** The part after the `#`, without any text that was copied after it. */
  payload: string;
}

/** Opens a link, or a message with one in it. The history is replayed within the same limits as any save's. */
export function openCityLink(text: string): Result<LinkedCity> {
  const fields = fieldsIn(text, "city");
  const data = fields.ok ? checkedData(fields.value) : fields;
  if (!data.ok) return data;
  const save = inflated(data.value);
  if (!save.ok) return save;
  if (save.value[0] !== "{".charCodeAt(0)) return damaged("it does not hold a save");
  const opened = openFile(save.value, "The link's city");
  if (!opened.ok) return opened;
  const turn = /[?&]turn=(\d{1,15})[^#\s]{0,500}#/.exec(text)?.[1];
  return ok({
    ...opened.value,
    name: opened.value.name || "Shared city",
    turn: turn === undefined ? undefined : Number(turn),
    payload: payloadOf(data.value),
  });
}
