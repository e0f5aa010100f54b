// Builds and runs known good programs, so that a broken machine is not blamed on a student.
import { encodeText } from "@simplecity/common/encoding";
import type { Folder } from "@simplecity/engine/dialogues";
import { excerpt } from "../run/faults.ts";
import { type Executable, sandboxed } from "../run/program.ts";
import { findProgramIn } from "./entry-point.ts";
import { BuildFolder, type BuildSettings, MachineFault } from "./folder.ts";
import { buildStrategies } from "./strategies.ts";

const TEST_INPUT = "sound\n";
const LIMITS = { seconds: 30, memoryBytes: 2 ** 30, processes: 64 };

interface Language {
  name: string;
  sources: RegExp;
  /** A program that prints the word that it reads. */
  file: string;
  code: string;
}

const LANGUAGES: readonly Language[] = [
  {
    name: "C++",
    sources: /\.(C|[cC]([cC]|[pP]{2}|[xX]{2}|\+\+))$/,
    file: "main.cpp",
    code: "#include <iostream>\n#include <string>\nint main() { std::string s; std::cin >> s; std::cout << s << '\\n'; }\n",
  },
  {
    name: "C",
    sources: /\.c$/,
    file: "main.c",
    code: '#include <stdio.h>\nint main(void) { char s[9]; return scanf("%8s", s) != 1 || puts(s) < 0; }\n',
  },
  {
    name: "Java",
    sources: /\.java$/,
    file: "Main.java",
    code: "public class Main { public static void main(String[] a) { System.out.println(new java.util.Scanner(System.in).next()); } }\n",
  },
  { name: "Python", sources: /\.py$/, file: "main.py", code: "print(input())\n" },
];

/** Each method throws a `MachineFault` if the machine fails. */
export class MachineCheck {
  private readonly built = new Map<Language, Promise<Executable>>();
  private readonly checked = new Set<Language>();

  constructor(private readonly settings: BuildSettings) {}

  /** Checks the machine before the first submission in each language. */
  async checkOnce(files: Folder): Promise<void> {
    const language = languageOf(files);
    if (language && this.checked.has(language)) return;
    await this.checkRunning(files);
    if (language) this.checked.add(language);
  }

  /** Runs a known program in the language of these files. It is built once for a class. */
  async checkRunning(files: Folder): Promise<void> {
    const language = languageOf(files);
    if (!language) return this.run("shell", { argv: ["cat"], readable: [] });
    const executable = this.built.get(language) ?? this.build(language, this.folderFor(language));
    this.built.set(language, executable);
    // A failure is not cached, since the machine may be fixed before the next submission.
    executable.catch(() => this.built.delete(language));
    await this.run(language.name, await executable);
  }

  /** Builds a known program again, with the flags that a student's program gets. */
  async checkBuilding(files: Folder): Promise<void> {
    const language = languageOf(files);
    if (!language) return this.checkRunning(files);
    const folder = this.folderFor(language);
    await this.build(language, folder).finally(() => folder.remove());
  }

  private folderFor({ file, code }: Language): BuildFolder {
    return new BuildFolder(this.settings, new Map([[file, encodeText(code)]]));
  }

  private async build({ name }: Language, folder: BuildFolder): Promise<Executable> {
    folder.reset();
    const attempt = await buildStrategies(folder.files)[0]?.attempt(folder);
    const found = findProgramIn(folder.path, folder.files);
    if (found) return found.executable;
    const flags = this.settings.sanitize ? " with the sanitizers" : "";
    const said = attempt?.overrun ?? excerpt(encodeText(attempt?.log ?? ""), 4, "start");
    throw new MachineFault(`This machine cannot build a right ${name} program${flags}:\n${said}`);
  }

  private async run(name: string, executable: Executable): Promise<void> {
    const request = {
      stdin: encodeText(TEST_INPUT),
      files: new Map(),
      wanted: [],
      outputBytes: 1000,
      sanitize: false,
    };
    const { stdout, fault } = await sandboxed(this.settings.sandbox, executable, LIMITS)(request);
    if (fault || Buffer.from(stdout).toString() !== TEST_INPUT)
      throw new MachineFault(
        `This machine cannot run a right ${name} program. ${fault?.message ?? "Its output was lost."}`,
      );
  }
}

function languageOf(files: Folder): Language | undefined {
  return LANGUAGES.find(({ sources }) => [...files.keys()].some((path) => sources.test(path)));
}
