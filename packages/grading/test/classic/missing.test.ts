import { expect, test } from "vitest";
import { idsWith, markedFaulty, programWith } from "./programs.ts";

const missingIn = async (program) => idsWith("missing", (await markedFaulty(program)).report.rules);
const withoutRevenue = (text) => text.replace(/^Revenue: .*\n/m, "");

test("a map that is never drawn and a file that is never saved are missing", async () => {
  const program = programWith({ reword: (text) => (text.includes("+--") ? "" : text) });
  const unsaved = async (request) => ({ ...(await program(request)), left: request.files });
  expect(await missingIn(unsaved)).toEqual(["map", "save"]);
});

test("a figure that is printed nowhere is missing", async () => {
  expect(await missingIn(programWith({ reword: withoutRevenue }))).toEqual([
    "silver-revenue",
    "gold-revenue",
  ]);
});

test.each([
  ["the status has its sum", (text) => (text.startsWith("Turn") ? text : withoutRevenue(text))],
  ["an unread number could be it", (text) => text.replace(/^Revenue: .*/m, "Coal: 7\nCarts: 3")],
])("a figure is not missing if %s", async (_, reword) => {
  expect(await missingIn(programWith({ reword }))).toEqual([]);
});

test("a status and panels that print nothing are missing", async () => {
  const isReport = (text) => /^(Turn|Clinic|Hospital|\w+ Mine|House|Apartment|Building not found)/.test(text);
  const missing = await missingIn(programWith({ reword: (text) => (isReport(text) ? "" : text) }));
  expect(missing).toEqual(expect.arrayContaining(["status", "short-info", "long-info"]));
});
