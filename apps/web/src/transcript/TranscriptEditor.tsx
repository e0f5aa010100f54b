import { fileLabel } from "@simplecity/common/escaping";
import { MEGABYTE } from "@simplecity/common/numbers";
import { FolderOpen } from "lucide-react";
import {
  type ReactElement,
  useCallback,
  useDeferredValue,
  useEffect,
  useMemo,
  useRef,
  useState,
} from "react";
import { keepForms } from "../storage/transcript-forms.ts";
import { useDrop } from "../ui/drop.ts";
import { FileButton, readAll } from "../ui/files.tsx";
import { FileList } from "./FileList.tsx";
import findingsStyles from "./Findings.module.css";
import { Findings } from "./Findings.tsx";
import { changed, type Forms, folderOf, formOf, GAMES_WITH_DIALOGUE, hasExample, variantOf } from "./form.ts";
import { headlineOf } from "./headline.ts";
import { takeFiles } from "./intake.ts";
import { NumberedBox, showLine } from "./NumberedBox.tsx";
import { Reference } from "./Reference.tsx";
import { referenceRunOf } from "./reference-run.ts";
import styles from "./TranscriptEditor.module.css";
import { useOutputCheck } from "./use-output-check.ts";

const MAX_FILE_BYTES = 8 * MEGABYTE;
const PROBLEMS_SHOWN = 4;

/** Reads each file separately, so that an unreadable one does not stop the others. */
async function readEach(dropped: File[]): Promise<{ files: Map<string, Uint8Array>; refusals: string[] }> {
  const files = new Map<string, Uint8Array>();
  const refusals: string[] = [];
  for (const file of dropped) {
    const skipped = `Skipped ${fileLabel(file.name)}`;
    if (files.has(file.name)) refusals.push(`${skipped} the second time: two files have that name.`);
    else if (file.size > MAX_FILE_BYTES)
      refusals.push(`${skipped}: it is over ${MAX_FILE_BYTES / MEGABYTE} MB.`);
    else {
      const read = await readAll([file]);
      if (read.ok) for (const [name, bytes] of read.value) files.set(name, bytes);
      else refusals.push(read.error);
    }
  }
  return { files, refusals };
}

export function TranscriptEditor({ initial }: { initial: Forms }): ReactElement {
  const [{ forms, notes }, setState] = useState({ forms: initial, notes: [] as string[] });
  const setForms = (next: Forms): void => setState({ forms: next, notes: [] });
  const [isKept, setKept] = useState(true);
  useEffect(() => {
    if (forms !== initial) void keepForms(forms).then(setKept);
  }, [forms, initial]);
  const add = useCallback(async (dropped: File[]) => {
    const { files, refusals } = await readEach(dropped);
    setState((before) => {
      const intake = takeFiles(before.forms, files);
      return { forms: intake.forms, notes: [...intake.notes, ...refusals] };
    });
  }, []);
  useDrop(add);

  const form = formOf(forms);
  const settled = useDeferredValue(forms);
  const { game } = settled;
  const { rules, typed, files, output } = formOf(settled);
  const variant = useMemo(() => variantOf(game, rules), [game, rules]);
  const referenceRun = useMemo(
    () => (variant.ok ? referenceRunOf(variant.value, typed, folderOf(files)) : undefined),
    [variant, typed, files],
  );
  const isTyped = typed.trim() !== "";
  const ending = isTyped ? referenceRun?.replay.ending : undefined;
  const request = useMemo(
    () =>
      variant.ok && referenceRun && ending && ending.status !== "refused" && output.trim() !== ""
        ? { game, settings: variant.value.settings, typed, files: referenceRun.folder, output }
        : undefined,
    [game, variant, referenceRun, ending, typed, output],
  );
  const answer = useOutputCheck(request);
  const check = answer?.ok ? answer.value : undefined;

  const [chosen, setChosen] = useState(0);
  useEffect(() => {
    if (check?.firstWrong !== undefined) setChosen(check.firstWrong);
  }, [check]);
  const outputBox = useRef<HTMLTextAreaElement>(null);
  const reference = useRef<HTMLElement>(null);

  // Input that the page filled in ends early on purpose. Its note says so, so it is not reported as a problem.
  const isExpected = ending?.status === "cut-short" && formOf(settled).filledIn?.typed === typed;
  const problems = [
    variant.ok ? "" : `${variant.error} Nothing is checked until you add it mended, or remove it.`,
    ending && ending.status !== "finished" && !isExpected ? ending.message : "",
    ...(referenceRun?.replay.warnings ?? []),
    answer && !answer.ok ? answer.error : "",
  ].filter(Boolean);
  const headline = check && headlineOf(check);
  return (
    <>
      <section className="card">
        <div className="row">
          <select
            aria-label="Game"
            value={forms.game}
            onChange={({ target }) => setForms({ ...forms, game: target.value })}
          >
            {GAMES_WITH_DIALOGUE.map(({ id, title }) => (
              <option key={id} value={id}>
                {title}
              </option>
            ))}
          </select>
          <FileButton onFiles={add}>
            <FolderOpen /> Add files
          </FileButton>
          <button
            type="button"
            onClick={() => setForms(changed(forms, { typed: "", output: "", files: [], rules: undefined }))}
          >
            Clear
          </button>
        </div>
        <FileList forms={forms} used={referenceRun?.used} onChange={setForms} />
        <div className={styles.intake} role="status">
          {[...new Set(notes)].map((note) => (
            <p key={note}>{note}</p>
          ))}
        </div>
        <NumberedBox
          label="What is typed"
          placeholder="Everything that you typed, in order"
          value={form.typed}
          onChange={(text) => setForms(changed(forms, { typed: text }))}
        />
        {form.filledIn?.typed === form.typed && <p className={styles.filledIn}>{form.filledIn.note}</p>}
        <NumberedBox
          label="Your program's output"
          placeholder="Paste it, from a file or a terminal"
          value={form.output}
          marked={check?.firstWrongLine}
          ref={outputBox}
          onChange={(text) => setForms(changed(forms, { output: text }))}
        />
        {!isKept && (
          <p className="chip bad">This browser's storage is full or blocked, so a reload will lose this.</p>
        )}
      </section>
      <div className={styles.results}>
        <section className={`card ${findingsStyles.findings}`} aria-label="Findings">
          <div role="status">
            {problems.length > 0 && <p className="chip bad">{problems.slice(0, PROBLEMS_SHOWN).join(" ")}</p>}
            {headline && <h2 className={headline.tone}>{headline.text}</h2>}
            {request && !answer && <p>Reading your output…</p>}
            {!request && problems.length === 0 && (
              <p>
                {isTyped
                  ? "Paste your program's output to see what is right and what to fix first."
                  : "Enter what you typed into your program, or add the files that it reads."}
              </p>
            )}
          </div>
          {check?.mismatch && hasExample(formOf(settled)) && (
            <p className={findingsStyles.caveat}>
              It was compared with a run of the example input. If you typed something else, put that in its
              place.
            </p>
          )}
          {check && referenceRun && (
            <Findings
              check={check}
              commands={referenceRun.replay.commands}
              onLine={(line) => outputBox.current && showLine(outputBox.current, line)}
              onCommand={(index) => {
                setChosen(index);
                reference.current?.scrollIntoView({ block: "nearest" });
              }}
            />
          )}
        </section>
        {variant.ok && referenceRun && isTyped && (
          <Reference
            game={variant.value.game}
            referenceRun={referenceRun}
            chosen={chosen}
            firstWrong={check?.firstWrong}
            isRightBefore={(check?.mismatch?.command ?? -1) >= (check?.firstWrong ?? 0)}
            onChoose={setChosen}
            ref={reference}
          />
        )}
      </div>
    </>
  );
}
