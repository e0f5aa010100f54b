// One backup file, between a browser and the terminal.
import { join } from "node:path";
import { expect, test } from "vitest";
import { statusOf } from "../../../test/support/api.ts";
import { ENV, game, ROOT, read, scratch } from "../../../test/support/commands.ts";
import { accessibilityFaults, click, PHONE, sees, site, visit } from "./visitor.ts";

const FROZEN = join(ROOT, "packages/sharing/test/frozen/backup-v1.json");

async function backUp(page, path) {
  const [download] = await Promise.all([page.waitForEvent("download"), click(page, "Back up everything")]);
  await download.saveAs(path);
  await click(page, "Close");
}

test("a browser's backup goes to the terminal, and the terminal's to a new phone, with every record", async () => {
  const cwd = scratch();
  const simplecity = (...args) => game(args, { cwd, env: { ...ENV, XDG_STATE_HOME: cwd } }).stdout;
  const page = await visit("/play?game=classic");
  await click(page, "Next turn");
  await click(page, "Share");
  await click(page, "Get a link");
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  await page.waitForURL(/city=/);
  await page.goto(site.url);
  await page.getByLabel("Import a backup").setInputFiles(FROZEN);
  await sees(
    page,
    "dialog[open]",
    /Imported 2 cities, 3 puzzles, 1 board of your own, 1 link and 1 rules file/,
  );
  await click(page, "Close");
  await page.getByRole("link", { name: "Back them up" }).click();
  await backUp(page, join(cwd, "web.json"));

  const all = "3 cities, 3 puzzles, 1 board of your own, 2 links and 1 rules file";
  expect(simplecity("--restore", "web.json")).toContain(`Imported ${all}.`);
  expect(simplecity("--backup", "terminal.json")).toContain(`Backed up ${all}.`);
  await page.getByLabel("Import a backup").setInputFiles(join(cwd, "terminal.json"));
  await sees(page, "dialog[open]", `Nothing new was imported. You already had ${all}.`);

  const phone = await visit("/", PHONE);
  await phone.getByRole("heading", { name: "Today's puzzle" }).waitFor();
  const dataTransfer = await phone.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "terminal.json"));
      return transfer;
    },
    read(cwd, "terminal.json"),
  );
  await phone.dispatchEvent("main", "drop", { dataTransfer });
  await sees(phone, "dialog[open]", `Imported ${all}.`);
  await click(phone, "Close");
  await sees(phone, "[aria-label='My links']", /Mill town.*at city\.example/);
  expect(await accessibilityFaults(phone)).toEqual([]);
  await click(phone, "Delete link: Mill town");
  await sees(phone, "[aria-label='My links']", /That link was made at https:\/\/city\.example/);
  phone.on("dialog", (question) => question.accept());
  await click(phone, "Delete link: My classic city");
  await expect.poll(() => statusOf(link, "")).toBe(404);
  await phone.getByRole("link", { name: /My classic city/ }).click();
  await phone.getByRole("heading", { name: "Turn 2" }).waitFor();
});

test("a damaged record is named and kept aside, and the rest is imported", async () => {
  const page = await visit("/");
  const buffer = Buffer.from(read(FROZEN).replace('"deleteToken"', '"t"'));
  await page.getByLabel("Load a file").setInputFiles({ name: "b.json", mimeType: "", buffer });
  await sees(
    page,
    "dialog",
    /Imported 2 cities.*record 4 \("Mill town"\).*kept aside as damaged-simplecity-backup-/,
  );
  const aside = await page.evaluate(() =>
    Object.entries(localStorage).filter(([key]) => key.startsWith("damaged-")),
  );
  expect(aside).toEqual([[expect.any(String), expect.stringContaining('"t":"secret"')]]);
});
