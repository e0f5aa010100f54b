// A link that opens an island with a result to beat: `/island/#i1.SEED.DECK-ROUNDS-SCORE-CHECK`. It needs no server.
import { quote, shorten } from "@simplecity/common/escaping";
import { fail, ok, type Result } from "@simplecity/common/result";
import { STANDARD_CHARTER } from "../charter/settings.ts";
import type { Outcome } from "../core/rounds.ts";
import { checksum } from "../links/checksum.ts";
import { fieldsIn, LINK_ROUTES, linkKindOf, makePayload, type Site } from "../links/payload.ts";
import { type Island, islandOfDay, islandWithSeed } from "./island.ts";

const CHECK_LENGTH = 4;
const CUT_SHORT = "This link is cut short, or a letter in it has changed. Copy all of it again.";

const checkOf = (seed: string | number, result: string): string =>
  checksum(`${seed}.${result}`).slice(-CHECK_LENGTH);

/** With no site, it is a command for the terminal. */
export function islandLink(
  { seed, deck }: Island,
  { roundsPassed, score }: Outcome,
  site: Site | undefined,
): string {
  const result = `${deck}-${roundsPassed}-${score}`;
  const payload = makePayload("island", [seed, `${result}-${checkOf(seed, result)}`]);
  if (!site) return `simplecity island ${payload}`;
  return `${site.address}${LINK_ROUTES.island}${site.hasService ? "" : "/"}#${payload}`;
}

function islandInLink(text: string, today: string): Result<Island> {
  const fields = fieldsIn(text, "island");
  if (!fields.ok) return fields;
  // A mail program may have broken the link over two lines.
  const joined = fields.value
    .slice(0, 200)
    .replace(/[\s\\]+/g, "")
    .toLowerCase();
  const [, seed = "", result = "", check = ""] =
    /^(\d{1,10})\.(\d{1,3}-\d{1,2}-\d{1,9})-(\w+)/.exec(joined) ?? [];
  if (!check.startsWith(checkOf(seed, result))) return fail(CUT_SHORT, "damaged");
  const [deck = 0, roundsPassed = 0, score = 0] = result.split("-").map(Number);
  const { targets, charters } = STANDARD_CHARTER;
  if (deck > Object.keys(charters).length)
    return fail("This link was made by a newer version of SimpleCity. Update to open it.", "too-new");
  if (roundsPassed > targets.length) return fail(CUT_SHORT, "damaged");
  const island = islandWithSeed(Number(seed), today, { deck });
  const toBeat = { roundsPassed, score, isWon: roundsPassed === targets.length };
  return island.ok ? ok({ ...island.value, toBeat }) : island;
}

/** Takes a date, a seed, or a link with whatever a chat has put around it. A variant's `rules` apply only to a seed. */
export function islandIn(text: string, today: string, rules?: unknown): Result<Island> {
  const given = text.trim();
  if (/^\d+$/.test(given)) return islandWithSeed(Number(given), today, { rules });
  if (/^\d{4}-\d\d?-\d\d?$/.test(given)) return islandOfDay(given, today);
  if (linkKindOf(given)) return islandInLink(given, today);
  if (/(^|#|\s)i\d*(\.[\d.-]*)?$/.test(given.slice(-200))) return fail(CUT_SHORT, "damaged");
  return fail(`${quote(shorten(given, 40))} is not a date, a seed or an island's link.`);
}
