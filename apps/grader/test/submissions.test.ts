import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { run, scratch } from "../../../test/support/commands.ts";
import { arrange } from "../src/submissions/arrange.ts";
import { folderEntries, SizeBudget, UnopenedSubmission } from "../src/submissions/entries.ts";
import { findSubmissions } from "../src/submissions/find.ts";
import { unpack } from "../src/submissions/unpack.ts";
import { printedBy } from "./in-process.ts";
import { zipOf } from "./support.ts";

const unpacked = async (files) =>
  [...(await unpack(folderEntries(scratch(files)), new SizeBudget(2 ** 24))).keys()].sort();
const peopleIn = async (path) => (await findSubmissions(path)).flatMap(({ people }) => people);

describe("unpacking", () => {
  test("leaves out what tools generate, whatever the folder is called", async () => {
    expect(
      await unpacked({
        "town.py": "",
        "tools/pyvenv.cfg": "",
        "tools/bin/activate_this.py": "",
        "work/CMakeCache.txt": "",
        "work/Makefile": "",
        "work/CMakeFiles/probe.c": "",
      }),
    ).toEqual(["tools/.folder", "town.py", "work/.folder"]);
  });

  test("keeps an output folder, but not the old program in it", async () => {
    const paths = await unpacked({ "a.c": "", "out/town": Buffer.from("\x7fELF old"), "out/a.o": "" });
    expect(paths).toEqual(["a.c", "out/.folder"]);
  });

  test("keeps the nearest README from above the sources, if they have none", async () => {
    const files = { "README.md": "", "town/ReadMe.txt": "", "town/src/a.c": "" };
    expect(await unpacked(files)).toContain("outer-ReadMe.txt");
    expect((await unpacked({ ...files, "town/src/README": "" })).join()).not.toContain("outer");
  });

  test("opens tar and gzip, together or alone", async () => {
    const cwd = scratch({ "a.c": "" });
    run("tar", ["-cf", "a.tar", "a.c"], { cwd });
    const tar = readFileSync(join(cwd, "a.tar"));
    for (const files of [{ "w.tar": tar }, { "w.tgz": gzipSync(tar) }, { "a.c.gz": gzipSync("int n;") }])
      expect(await unpacked(files)).toEqual(["a.c"]);
  });

  test.each(["w.tar.bz2", "w.txz", "w.tar.zst", "w.7z", "w.rar", "w.zip"])(
    "holds %s if it cannot be opened",
    async (name) => {
      await expect(unpacked({ [name]: "BZh91AY&SY" })).rejects.toThrow(UnopenedSubmission);
    },
  );

  test.each([
    ["Deflate64", 10, 9, /compressed by a method/],
    ["LZMA", 10, 14, /compressed by a method/],
    ["a password", 8, 1, /has a password/],
  ])("holds a zip with %s", async (_, offset, value, message) => {
    const zip = await zipOf({ "a.c": "int n;" });
    zip.writeUInt16LE(value, zip.indexOf("PK\x01\x02") + offset);
    const error = await unpacked({ "w.zip": zip }).catch((thrown) => thrown);
    expect([error instanceof UnopenedSubmission, error.message]).toEqual([
      true,
      expect.stringMatching(message),
    ]);
  });
});

test("Canvas's counter is undone at either dot, but only with evidence", () => {
  const own = {
    "makefile-2": "t: map.io.cpp zone.v2.cpp",
    "map-3.io.cpp": "",
    "zone.v2-1.cpp": "",
    "part-1.cpp": "",
  };
  const files = new Map(Object.entries(own).map(([name, text]) => [name, Buffer.from(text)]));
  expect(arrange(files, new Map(), undefined).taken).toEqual([
    "makefile",
    "map.io.cpp",
    "zone.v2.cpp",
    "part-1.cpp",
  ]);
});

describe("whose work it is", () => {
  test("a Canvas group's name may end in digits, and a file's may begin with them", async () => {
    const folder = scratch({
      "bench_4_8810_660021_a.c": "",
      "solo_8811_660022_1_a.c": "",
      "row_12_LATE_8812_660023_a.c": "",
    });
    expect(await peopleIn(folder)).toMatchObject([
      { name: "bench_4", ids: ["8810"] },
      { name: "row_12", ids: ["8812"] },
      { name: "solo", ids: ["8811"] },
    ]);
  });

  test("GitHub Classroom's folders give logins, hyphens and all", async () => {
    const root = scratch({
      "hw-2-submissions/hw-2-dev-one/a.c": "",
      "hw-2-submissions/hw-2-dev-two/a.c": "",
    });
    expect(await peopleIn(join(root, "hw-2-submissions"))).toMatchObject([
      { login: "dev-one" },
      { login: "dev-two" },
    ]);
  });

  describe("Classroom 50", () => {
    const DOWNLOAD = "cs2-hw-2_submissions_2031_05_06_T_07_08_09";
    const filesOf = (logins, within = "") =>
      Object.fromEntries([
        ...logins.flatMap((login) =>
          ["code/a.c", "notes/b.txt"].map((path) => [`${within}cs2-hw-2-${login}/${path}`, ""]),
        ),
        [`${within}scores.csv`, `username,score\n${logins.map((login) => `${login},3\n`).join("")}`],
      ]);
    const layouts = {
      "as it is written": (logins) => join(scratch(filesOf(logins, `${DOWNLOAD}/`)), DOWNLOAD),
      "inside another folder": (logins) => scratch(filesOf(logins, `spring/${DOWNLOAD}/`)),
      renamed: (logins) => scratch(filesOf(logins)),
      zipped: async (logins) =>
        join(scratch({ "a.zip": await zipOf(filesOf(logins, `${DOWNLOAD}/`)) }), "a.zip"),
      "with no scores": (logins) => {
        const path = layouts["as it is written"](logins);
        rmSync(join(path, "scores.csv"));
        return path;
      },
    };

    test.each(Object.keys(layouts))("gives logins, and no warning: %s", async (name) => {
      const { stderr } = await printedBy(async () => {
        for (const logins of [["dev-one"], ["dev-one", "dev-two"], ["group-1", "Solo"]])
          expect((await peopleIn(await layouts[name](logins))).map(({ login }) => login).sort()).toEqual(
            logins.toSorted(),
          );
      });
      expect(stderr).toBe("");
    });

    test("with no name and no scores, the gradebook's logins say where they begin", async () => {
      const folder = scratch({ "hw-dev-one/a.c": "", "hw-dev-two/a.c": "" });
      const found = await findSubmissions(folder, [], ({ ids }) => Number(ids.includes("dev-two")));
      expect(found.map(({ people }) => people[0].login)).toEqual(["dev-one", "dev-two"]);
    });
  });

  test("Gradescope's index may be several documents", async () => {
    const document = (n) => `submission_${n}:\n  :submitters:\n  - :name: Student ${n}\n    :sid: '0${n}'\n`;
    const folder = scratch({
      "submission_metadata.yml": `---\n${document(1)}...\n${document(2)}---\n${document(3)}...\n`,
      ...Object.fromEntries([1, 2, 3].map((n) => [`submission_${n}/a.c`, ""])),
    });
    expect(await peopleIn(folder)).toMatchObject(
      [1, 2, 3].map((n) => ({ name: `Student ${n}`, ids: [`0${n}`] })),
    );
  });
});

describe("two folders that each have a file of the skeleton's", () => {
  const folder = (files) => new Map(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)]));
  const skeleton = folder({
    "main.cpp": "given",
    "town.cpp": "stub",
    "parts/road.cpp": "stub",
    Makefile: "rules",
  });
  const work = {
    "b/Makefile": "rules",
    "b/main.cpp": "given",
    "b/town.cpp": "mine",
    "b/parts/road.cpp": "mine too",
  };
  const arranged = (others) =>
    [
      { ...work, ...others },
      { ...others, ...work },
    ].map((own) => {
      const { files, doubt } = arrange(folder(own), skeleton, undefined);
      expect([...files.values()].map(String)).toEqual(["given", "mine", "mine too", "rules"]);
      return doubt;
    });

  test("are not mixed, and are in doubt", () => {
    for (const doubt of arranged({ "c/main.cpp": "later", "c/town.cpp": "later" }))
      expect(doubt).toMatch(/b\/main.cpp was used, and not c\/main.cpp/);
  });

  test.each([
    ["another program's makefile", { "c/Makefile": "other rules" }],
    ["a copy of the work", { "c/town.cpp": "mine" }],
    [
      "a copy of the skeleton",
      { "c/Makefile": "rules", "c/main.cpp": "given", "c/town.cpp": "stub", "c/parts/road.cpp": "stub" },
    ],
  ])("are in no doubt if one is %s", (_, others) => {
    expect(arranged(others)).toEqual([undefined, undefined]);
  });
});
