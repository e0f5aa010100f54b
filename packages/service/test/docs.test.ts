// The host's reference pages describe the server as it is.
import { MEGABYTE } from "@simplecity/common/numbers";
import { expect, test } from "vitest";
import { ROOT, read } from "../../../test/support/commands.ts";
import { router } from "../src/api/router.ts";
import { readSettings } from "../src/settings.ts";

/** The cells of each table row that begins with code. */
const rowsOf = (page) =>
  [...read(ROOT, page).matchAll(/^\| (`.*)\|$/gm)].map(([, row]) =>
    row.split("|").map((cell) => cell.trim()),
  );
const codeIn = (text) => [...text.matchAll(/`(.+?)`/g)].map(([, code]) => code);

test("server.md lists every setting that is read, with its default", () => {
  const asked = new Set();
  const settings = readSettings(new Proxy({}, { get: (_, name) => void asked.add(name) }), "data");
  const rows = rowsOf("docs/server.md");
  expect(new Set(rows.flatMap(([names]) => codeIn(names)))).toEqual(asked);
  expect(Object.fromEntries(rows.map(([names, usual]) => [codeIn(names).join(), usual]))).toMatchObject({
    "PORT,HOST": `${settings.port}, ${settings.host}`,
    SIMPLECITY_RATE_LIMIT: String(settings.rateLimit),
    SIMPLECITY_QUOTA_MB: String(settings.quotaBytes / MEGABYTE),
    SIMPLECITY_PROXIES: String(settings.proxies),
  });
});

test("api.md lists every route under /api, and no other there", () => {
  const isApi = (route) => /^(GET|POST|DELETE) \/api\//.test(route);
  const served = router({}, () => {}).routes.map(
    ({ method, path }) => `${method} ${path.replace(/:\w+/g, (name) => name.slice(1).toUpperCase())}`,
  );
  const listed = rowsOf("docs/api.md").flatMap(([route]) => codeIn(route).map((code) => code.split("?")[0]));
  expect(listed.filter(isApi).sort()).toEqual(served.filter(isApi).sort());
});
