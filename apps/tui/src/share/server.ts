import { fail, type Result } from "@simplecity/common/result";
import { parseServer } from "@simplecity/sharing/contract";

/** The only server that a city is ever sent to. There is none unless the player has set one. */
export function parseServerSetting(setting: string | undefined): Result<string> {
  if (!setting?.trim())
    return fail(
      "No server is set, so there is nowhere to make a link. To run one, type `npm run web` in SimpleCity's folder (add `-- --lan` for the whole room). Then set SIMPLECITY_URL to the address that it prints, and start the game again.",
    );
  const server = parseServer(setting.trim());
  return server.ok ? server : fail(`SIMPLECITY_URL is not a server's address: ${server.error}.`);
}
