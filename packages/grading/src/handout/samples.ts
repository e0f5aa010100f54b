// The sample runs: their files, and the section that lists them.
import { encodeText } from "@simplecity/common/encoding";
import { type Dialogue, type Folder, MemoryFiles, runTranscript } from "@simplecity/engine/dialogues";
import { simulate, type TestInput } from "../core/program.ts";
import type { HandoutSection, SampleRun } from "./game-handout.ts";
import { block, code, paragraphs, table } from "./markdown.ts";

/** The run as a terminal shows it, with the input where it was typed. */
export function asTyped(dialogue: Dialogue, { stdin, files }: TestInput): string {
  return runTranscript(dialogue, stdin, new MemoryFiles(files), { echo: true }).output;
}

export function sampleFiles(start: () => Dialogue, sample: SampleRun): Folder {
  const { output, written, ending } = simulate(start(), sample);
  if (ending.status !== "finished") throw new Error(`The sample ${sample.name} stopped: ${ending.message}`);
  const files: (readonly [string, Uint8Array])[] = [
    ...sample.files,
    ["typed.txt", sample.stdin],
    ["as-typed.txt", encodeText(asTyped(start(), sample))],
    ["expected-output.txt", encodeText(output)],
    ...[...written].map(([name, bytes]) => [`expected-${name}`, bytes] as const),
  ];
  return new Map(files.map(([name, bytes]) => [`samples/${sample.name}/${name}`, bytes]));
}

export function samplesSection(samples: readonly SampleRun[]): HandoutSection {
  const body = paragraphs([
    "Each folder in `samples` is one run of a right program.",
    table(
      ["Folder", "What it shows"],
      samples.map(({ name, about }) => [code(name), about]),
    ),
    "Beside any files that your program reads, a sample has these three:",
    table(
      ["File", "Holds"],
      [
        ["`typed.txt`", "what the user types"],
        ["`as-typed.txt`", "the run as it looks in a terminal, with the typing in its place"],
        ["`expected-output.txt`", "only what the program prints"],
      ],
    ),
    `Your program does not print what is typed: the terminal shows that, and the line break after it. So in
\`expected-output.txt\` the next text follows a prompt on the same line. To compare your output with it, go into the
sample's folder and run the line that fits your program. If \`diff\` prints nothing, the two are the same.`,
    block(`cd samples/${samples[0]?.name}
/path/to/program < typed.txt | diff - expected-output.txt
python3 /path/to/main.py < typed.txt | diff - expected-output.txt`),
  ]);
  return { title: "Sample runs", body };
}
