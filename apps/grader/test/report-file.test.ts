// What report.html holds, and how large it gets.
import { gunzipSync } from "node:zlib";
import { expect, test, vi } from "vitest";
import { ReportWriter, reviewPage } from "../src/reports/class-page.ts";
import { assessment, exampleView, exampleWork, flood, HELD, TAGS } from "./example-class.ts";

const contentOf = (page, id) => new RegExp(`id="${id}">([^<]*)`).exec(page)[1];
const workIn = (page, result) =>
  JSON.parse(gunzipSync(Buffer.from(contentOf(page, `work-${result}`), "base64")));

test("the served page may run only its own script, and the report may not even connect", () => {
  const report = new ReportWriter().page(exampleView({}), exampleWork);
  for (const page of [reviewPage(), report]) {
    expect(page).toMatch(/default-src 'none'.*style-src 'sha256-.*script-src 'sha256-/);
    expect(page).not.toMatch(/'unsafe-|<!--/);
  }
  expect(reviewPage()).toContain("connect-src 'self'");
  expect(report).not.toContain("connect-src");
});

test("a small class is whole, and nothing of it is markup", () => {
  const view = exampleView({ one: assessment(), [TAGS]: assessment() });
  const page = new ReportWriter().page(view, () => exampleWork());
  expect(JSON.parse(contentOf(page, "class"))).toMatchObject({ view, cut: 0 });
  expect(workIn(page, "one")).toEqual(exampleWork());
  expect(page).not.toContain("<b id=stray");
});

test("a result is packed once, and dropped when it is no longer anyone's", () => {
  const writer = new ReportWriter();
  const workOf = vi.fn(() => exampleWork());
  writer.page(exampleView({ one: assessment(), two: assessment() }), workOf);
  const page = writer.page(exampleView({ two: assessment(), three: assessment() }), workOf);
  expect(workOf.mock.calls.flat()).toEqual(["one", "two", "three"]);
  expect(page.match(/id="work-\w+"/g)).toEqual(['id="work-two"', 'id="work-three"']);
});

test("a class of flooding programs stays small, says what is left out, and gives held students more", () => {
  const students = Array.from({ length: 300 }, (_, i) => [`s${i}`, assessment(i % 10 ? {} : HELD)]);
  const work = exampleWork(flood(8));
  const page = new ReportWriter().page(exampleView(Object.fromEntries(students)), () => work);
  expect(page.length).toBeLessThan(26e6);
  expect(workIn(page, "s0")).toEqual(work);
  expect(workIn(page, "s1").leftOut).toEqual({ runs: [6, 7], sources: 0 });
  expect(workIn(page, "s1").runs).toHaveLength(8);
  expect(JSON.parse(contentOf(page, "class")).cut).toBeGreaterThan(100);
});
