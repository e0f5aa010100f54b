// A term's grading through the real commands and the class's page, with no sheet edited by hand.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { grader, ROOT, read, scratch } from "../../../test/support/commands.ts";
import {
  decide,
  eventually,
  expectSound,
  goTo,
  openBrowser,
  press,
  saved,
  startReview,
  textOf,
} from "./browser.ts";
import { TAGS } from "./example-class.ts";
import { ADDS_UP, NO_HEADER, PASSWORD, UNFINISHED, UNLABELLED, withFaults } from "./invented-class.ts";
import { classOf, DOUBLE, doublingSuite } from "./support.ts";

const NAMES = {
  101: "adds",
  102: `partner ${TAGS}`,
  103: "header",
  104: "password",
  105: "unfinished",
  106: "unlabelled",
  107: "twin",
};

/** As Canvas names the files of a download. */
const download = (programs) =>
  scratch(
    Object.fromEntries(
      Object.entries(programs).map(([id, code]) => [`${NAMES[id]}_${id}_9${id}0_main.cpp`, code]),
    ),
  );

function grade(...args) {
  const { status, stderr } = grader(["grade", ...args]);
  expect(status, stderr).toBe(0);
}

const rowsOf = (out, file) => parse(read(out, file), { columns: true, bom: true });
const markOf = (page) => textOf(page, ".mark");
const nameOf = (page) => textOf(page, ".who h2");

test("a milestone, the final, every hold, a resubmission, an appeal and a Canvas gradebook", async () => {
  const folder = scratch({
    "marks/seed.json": read(ROOT, "apps/grader/test/frozen/seed-v1.json"),
    "groups.csv": `group,student,canvas_user_id,components\nteam,adds,101,pollution\nteam,${NAMES[102]},102,residential\n`,
    "export.csv": `Student,ID,Quiz (7),City (8)\nPoints Possible,,10,100\n${Object.entries(NAMES)
      .map(([id, name]) => `${name},${id},9,\n`)
      .join("")}`,
  });
  const out = join(folder, "marks");
  const gradebook = () =>
    eventually(() =>
      Object.fromEntries(
        rowsOf(out, "gradebook.csv").flatMap((row) => (row.ID ? [[row.ID, Number(row["City (8)"])]] : [])),
      ),
    );
  const open = await openBrowser();

  grade(download({ 103: NO_HEADER }), "--game", "region", "--rubric", "milestone", "--out", out);
  const review = await startReview(out);
  const page = await open(review.address);
  await textOf(page, ".hold").toMatch(
    /The grader compiled main\.cpp with the common standard headers.*Does its mark stand/s,
  );
  await page.keyboard.press("1");
  await saved(page);
  await eventually(() => rowsOf(out, "grades.csv")).toMatchObject([{ student: "header", status: "graded" }]);

  // The final is graded beside the open page, which follows it.
  grade(
    download({ 101: ADDS_UP, 103: NO_HEADER, 104: PASSWORD, 105: UNFINISHED, 106: UNLABELLED, 107: ADDS_UP }),
    ...["--game", "region", "--out", out, "--groups", join(folder, "groups.csv")],
    ...["--gradebook", join(folder, "export.csv"), "--column", "City"],
  );
  await textOf(page, ".hold").toMatch(/rubric has changed.*the mark accepted.*Earlier marks.*milestone/s);
  await expectSound(page);
  await page.keyboard.press("1");
  await page.keyboard.press("a");
  await textOf(page, ".actions .waived").toContain("a header that it does not include");
  await page.keyboard.press("Enter");
  await decide(page, "p", "-5");
  await markOf(page).toBe("final 95 of 100");

  await page.keyboard.press("n");
  await textOf(page, ".screen").toMatch(/Mayor's password: $/);
  await page.keyboard.press("t");
  await page.getByLabel("A line to type").fill("zoning");
  await page.keyboard.press("Enter");
  await textOf(page, ".screen").toMatch(/Final Region State.*X1:$/s);
  for (const field of ["x1", "y1", "x2", "y2"]) {
    await page.click(`.terminal .chip:has-text("{${field}}")`);
    await page.keyboard.press("Enter");
  }
  await textOf(page, ".screen").toContain("Simulation complete");
  await expectSound(page);
  await press(page, "Save these lines, and mark it again");
  await textOf(page, ".notice").toContain("Running it again");

  await page.keyboard.press("n");
  await nameOf(page).toBe("unfinished");
  await page.click(".by-rule summary");
  await press(page, "Half for residential-neighbors");
  await textOf(page, ".save-state").toBe("Not saved yet: unfinished");
  await page.keyboard.press("o");
  await press(page, "Not saved yet: unfinished");
  await expectSound(page);
  await page.getByRole("link", { name: "unfinished: Points, rule by rule" }).click();
  await textOf(page, ".by-rule[open] summary").toContain("not saved");
  await page.getByLabel("Points for stopping").fill("40");
  await page.keyboard.press("Enter");
  await textOf(page, ".awards [role=alert]").toBe("Not saved: stopping can have from 0 to 4.");
  await page.getByLabel("Points for stopping").fill("1,5");
  await textOf(page, ".running-total").toMatch(/^5 of \d+ points, for a mark of 14$/);
  await press(page, "Save the points for 2 rules");
  await markOf(page).toBe("held would get 14 of 100");
  await saved(page);
  await page.keyboard.press("3");
  await page.keyboard.press("1");
  await markOf(page).toBe("final 14 of 100");

  await goTo(page, "unlabelled");
  await page.locator(".slot.offered").first().click();
  await expectSound(page);
  await press(page, "goods");
  await markOf(page).toMatch(/^final/);
  await textOf(page, ".result[open]").toMatch(/goods.*Crates/s);
  await textOf(page, ".progress").toBe("4 of 4 held marks settled");
  await gradebook().toMatchObject({ 101: 81.33, 102: 98, 103: 95, 104: 99.4, 105: 14, 107: 96 });

  grade(download({ 105: withFaults() }), "--out", out);
  await textOf(page, ".progress").toBe("3 of 4 held marks settled");
  await page.keyboard.press("n");
  await textOf(page, ".hold").toMatch(/submission has changed.*3\.5 for residential-neighbors.*14 of 100/s);
  await page.keyboard.press("1");
  await markOf(page).toBe("final 100 of 100");

  // An appeal: a cause's credit for everyone, then a rule for the team and a comment for one member.
  await goTo(page, "partner");
  await nameOf(page).toBe(NAMES[102]);
  await textOf(page, ".source .code").toContain(`// ${TAGS}`);
  await page.getByLabel("Credit for pollution-adds-up, in percent").fill("75");
  await textOf(page, ".credit").toContain("That changes 3 marks");
  await press(page, "Set for the class");
  await markOf(page).toBe("final 99 of 100");
  await press(page, "All for pollution-map");
  await textOf(page, ".team .chip b").toBe("100\n100");
  await page.getByRole("button", { name: /^only/ }).click();
  await decide(page, "c", `=1+1 ${TAGS}`);
  await saved(page);
  await page.keyboard.press("v");
  await textOf(page, ".output").toContain(TAGS);
  await page.emulateMedia({ colorScheme: "dark" });
  await expectSound(page);
  await page.reload();
  await nameOf(page).toBe(NAMES[102]);

  await page.keyboard.press("o");
  await expectSound(page);
  await page.setViewportSize({ width: 390, height: 800 });
  await expectSound(page);
  await page.getByRole("link", { name: "Side by side" }).click();
  await textOf(page, ".side .code").toMatch(/stray.*int main.*stray.*int main/s);
  await expectSound(page);

  await review.stop();
  await gradebook().toMatchObject({ 101: 100, 102: 100, 103: 95, 104: 99.4, 105: 100, 107: 98 });
  expect(read(out, "gradebook.csv")).not.toContain("Quiz");
  expect(rowsOf(out, "grades.csv").flatMap(({ comment }) => comment || [])).toEqual([`'=1+1 ${TAGS}`]);
});

function suiteClass() {
  const submissions = classOf({
    one: { "main.py": DOUBLE.python },
    two: { "main.py": `print("${TAGS}")\n` },
  });
  const out = join(scratch(), "marks");
  const again = (...flags) => grade(submissions, "--suite", doublingSuite(), "--out", out, ...flags);
  again();
  return { out, again };
}

test("neither another tab nor a lost server takes what was typed", async () => {
  const { out } = suiteClass();
  const review = await startReview(out);
  const open = await openBrowser();
  const page = await open(review.address);
  await page.click(".grid a.wrong");
  await textOf(page, ".result[open]").toContain(`got | ${TAGS}`);
  await expectSound(page);

  // This tab hears nothing of the other until it has made its own decision.
  await page.route("**/class?*", (route) => route.abort());
  const other = await open(page.url());
  await decide(other, "s", "0.5");
  await saved(other);
  await decide(page, "s", "0.25");
  await textOf(page, ".banners").toMatch(/Not saved: a score of 0\.25, for two.*a score of 0\.5/s);
  await markOf(page).toBe("final 0 of 1");
  await page.unroute("**/class?*");
  await markOf(page).toBe("final 0.5 of 1");
  await press(page, "Save");
  await saved(page);
  await markOf(other).toBe("final 0.25 of 1");
  await textOf(other, ".decisions .tag").toBe("in force\noverridden");
  await other.keyboard.press("u");
  await markOf(page).toBe("final 0.5 of 1");

  await goTo(other, "one");
  await other.keyboard.press("m");
  await press(other, "Withdraw");
  await press(other, "Withdraw one");
  await saved(other);

  await review.stop();
  await decide(page, "c", "Too late.");
  await textOf(page, ".banners").toMatch(/Not saved: the comment "Too late\.".*does not answer/s);
  expect(await page.getByLabel("Comment for the student").inputValue()).toBe("Too late.");
  await textOf(page, ".decisions").not.toContain("Too late.");
  expect(rowsOf(out, "grades.csv")).toMatchObject([{ student: "two", score: "0.5", comment: "" }]);
});

test("report.html keeps decisions until their sheet has gone back through grade", async () => {
  const { out, again } = suiteClass();
  const page = await (await openBrowser())(pathToFileURL(join(out, "report.html")).href);
  await goTo(page, "one");
  await decide(page, "p", "-0.25");
  await decide(page, "c", '=1+1, "good"');
  await page.keyboard.press("j");
  await textOf(page, ".source .code").toContain(TAGS);
  await page.keyboard.press("m");
  await press(page, "Run command");
  await page.keyboard.insertText("echo 42");
  await page.keyboard.press("Enter");
  await textOf(page, ".notice").toContain("It will be run at the next grade");
  await page.reload();
  await textOf(page, ".banners").toContain("holds 3 decisions");
  await expectSound(page);

  again("--timeout", "9");
  await page.reload();
  await textOf(page, ".banners").toMatch(/^This report lacks 3 decisions/);
  await markOf(page).toBe("final 0 of 1");
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, "Download its sheet")]);
  const sheet = join(scratch(), file.suggestedFilename());
  await file.saveAs(sheet);
  expect(read(sheet)).toMatch(/^\ufeffstudent,.*"'=1\+1, ""good"""/s);

  again("--adjust", sheet);
  await page.reload();
  await markOf(page).toBe("final 1 of 1");
  await textOf(page, ".banners").toBe("");
  await page.keyboard.press("k");
  await markOf(page).toBe("final 0.75 of 1");
  await textOf(page, ".decisions .what").toBe('the comment "=1+1, "good""\n0.25 taken off');
  await page.keyboard.press("u");
  const [undo] = await Promise.all([page.waitForEvent("download"), press(page, "Download adjustments.csv")]);
  await undo.saveAs(sheet);
  again("--adjust", sheet);
  expect(rowsOf(out, "grades.csv")[0]).toMatchObject({ score: "0.75", comment: "" });
});
