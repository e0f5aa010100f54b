// The docs' links lead somewhere.
import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, read } from "./support/commands.ts";

const PAGES = [
  "README.md",
  "CHANGELOG.md",
  "CONTRIBUTING.md",
  ...readdirSync(join(ROOT, "docs"), { recursive: true }).map((path) => `docs/${path}`),
].filter((path) => path.endsWith(".md"));

const proseOf = (page) => read(ROOT, page).replace(/```.*?```/gs, "");

/** As GitHub makes them. */
function anchorsOf(page) {
  return [...proseOf(page).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

test.each(PAGES)("%s links only to files and headings that exist", (page) => {
  const links = [...proseOf(page).matchAll(/\]\((?!https?:)(.+?)\)/g)].map(([, link]) => link);
  const broken = links.filter((link) => {
    const [path, anchor] = link.split("#");
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(broken).toEqual([]);
});

test("the library guide shows its examples as they are", () => {
  const folders = ["engine", "grading"].map((name) => join(ROOT, "packages", name, "examples"));
  const files = folders.flatMap((folder) => readdirSync(folder).map((name) => read(folder, name)));
  const shown = [...read(ROOT, "docs/library.md").matchAll(/```ts\n(.*?)```/gs)].map(([, code]) => code);
  expect(shown.length).toBeGreaterThan(2);
  for (const code of shown) expect(files).toContain(code);
});
