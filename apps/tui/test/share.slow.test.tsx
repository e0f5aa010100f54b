import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { harbor, makeSave } from "@simplecity/engine";
import { expect, test } from "vitest";
import frozen from "../../../packages/engine/test/frozen/links-v1.json";
import { played } from "../../../test/support/cities.ts";
import { game, read } from "../../../test/support/commands.ts";
import { mockServer, receipt } from "../../../test/support/mock.ts";
import { LoadDialog } from "../src/pages/LoadDialog.tsx";
import { NewGamePage } from "../src/pages/NewGamePage.tsx";
import { start, TO_CLASSIC } from "./player.tsx";

test("nothing is sent until Enter, and the link can be copied now and deleted in a later game", async () => {
  const { url, requests } = await mockServer((response, request, own) =>
    request.method === "POST" ? receipt(response, request, own) : response.writeHead(204).end(),
  );
  const player = start({ server: `${url}/` });
  await player.type(`${TO_CLASSIC}\r\rnnw`, `will be sent to ${url}`);
  await player.type("Élan\t", /Élan[\s\S]*\[x\]/);
  expect(requests).toEqual([]);
  await player.type("\r", `${url}/s/abc`);
  expect(requests[0].url).toBe("/api/saves?title=%C3%89lan&listed=true");
  await player.type("c", /Sent to the clipboard/);
  expect(player.copy).toHaveBeenCalledWith(`${url}/s/abc`);
  expect(statSync(join(player.folder, "links")).mode & 0o077).toBe(0);

  const later = start({ folder: player.folder });
  await later.type("kkkk\r", /my links[\s\S]*Élan/);
  await later.type("\rxy", /The link is deleted/);
  expect([requests[1].headers.authorization, readdirSync(join(player.folder, "links"))]).toEqual([
    "Bearer secret",
    [],
  ]);
});

test("a city that has a link is offered it again", async () => {
  const { url, requests } = await mockServer(receipt);
  const player = start({ server: url });
  await player.type(`${TO_CLASSIC}\r\rnnw\r`, `${url}/s/abc`);
  await player.type("\r", /^[^╭]*$/);
  await player.type("w", `${url}/s/abc`);
  await player.type("a", /will be sent to/);
  expect(requests.filter(({ method }) => method === "POST")).toHaveLength(1);
});

test("the seed of the day is played under the standard rules, whatever --rules says", async () => {
  const variant = { game: harbor, settings: { ...harbor.standard, startingCoal: 900 } };
  const player = start({ variant, page: <NewGamePage game={harbor} /> });
  await player.type("jj", /always under the/);
  await player.type("\r", /Seed \d{8}/);
  const [file] = readdirSync(player.folder).filter((name) => name.endsWith(".json"));
  expect(JSON.parse(read(player.folder, file))).not.toHaveProperty("rules");
});

test("with no server it says how to run one, and offers a file", async () => {
  const player = start();
  await player.type(`${TO_CLASSIC}\r\rw`, /No server is set[\s\S]*npm run web/);
  await player.type(`s${player.folder}/out.save\r`, /Saved/);
  expect(JSON.parse(read(player.folder, "out.save")).game).toBe("classic");
  expect(game(["share", join(player.folder, "out.save")], { env: {} })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("No server is set"),
  });
});

test.each([
  ["nonsense", (response) => response.end("<html>"), /was not shared.*did not answer/],
  ["a hang-up", (response) => response.destroy(), /it hung up/],
  ["silence", () => undefined, /Sending it to/],
])("after %s the game goes on", async (_, answer, message) => {
  const player = start({ server: (await mockServer(answer)).url });
  await player.type(`${TO_CLASSIC}\r\rnw\r`, message);
  await player.type("\x1b", /^[^╭]*$/);
  await player.type("n", /Turn 3/);
});

test("a link opens from the first screen, at its moment, to be played on from there", async () => {
  const save = makeSave(played(harbor, { upTo: 30 }));
  const { url } = await mockServer((response, request) =>
    request.url === "/api/saves/abc"
      ? response.writeHead(200, { "SimpleCity-Title": "Red%1B%5B31m" }).end(save)
      : response.writeHead(404).end('{"error":"There is no such city."}'),
  );
  const player = start();
  await player.type(`o${url}/s/gone\r`, /no such city/);
  await player.type(`\x15${url}/s/abc?turn=12\r`, /Red\\x1b\[31m +Turn 12 +REPLAY/);
  await player.type("cn", /Turn 13 {3}/);
});

test("a link that holds a city is pasted, with the chat around it, and opens with no server", async () => {
  const player = start({ page: <LoadDialog /> });
  await player.type(`\x1b[200~${frozen.harbor.slice(0, -4)}\x1b[201~\r`, /cut short/);
  await player.type(`\x15\x1b[200~Look: ${frozen.harbor}!\n12:45\x1b[201~\r`, /Zoë's town/);
});
