"use client";
import {
  findGame,
  GAMES,
  isStandard,
  parseRules,
  printable,
  shorten,
  type Variant,
} from "@simplecity/engine";
import { DIALOGUE_GAMES, type Folder, suggestTranscript, typedFor } from "@simplecity/engine/dialogues";
import { ChevronLeft, ChevronRight, FolderOpen } from "lucide-react";
import Link from "next/link";
import { type ReactElement, useCallback, useDeferredValue, useMemo, useState } from "react";
import { CityPicture } from "../ui/CityPicture.tsx";
import { FileButton, readAll, useDrop } from "../ui/files.tsx";
import { firstMismatch, studyOf } from "./study.ts";

const EXAMPLE = "1\n10\n1 5 4 4\n1 1 4 5\n1 3 5 4\n7\n7\n5\n6\n9\n";
const TALKING = GAMES.filter(({ id }) => DIALOGUE_GAMES.includes(id));
const LONGEST_SHOWN = 50_000;

function visible(line: string | undefined): string {
  return line === undefined
    ? "(the output ends here)"
    : printable(shorten(line, 300)).replace(/ +$/, (spaces) => "·".repeat(spaces.length));
}

export function Transcript(): ReactElement {
  const [variant, setVariant] = useState<Variant>({ game: GAMES[0], settings: GAMES[0].standard });
  const [typed, setTyped] = useState(EXAMPLE);
  const [files, setFiles] = useState<Folder>(new Map());
  const [own, setOwn] = useState("");
  const [chosen, setChosen] = useState(0);
  const [complaint, setComplaint] = useState("");
  const transcript = useDeferredValue(typed);
  const { replay, moments } = useMemo(
    () => studyOf(variant, transcript, files),
    [variant, transcript, files],
  );

  const add = useCallback(
    async (dropped: File[]) => {
      const read = await readAll(dropped);
      setComplaint(read.ok ? "" : read.error);
      if (!read.ok) return;
      const all = new Map([...files, ...read.value]);
      const rules = [...read.value]
        .map(([name, bytes]) => parseRules(bytes, name))
        .find((each) => each.ok && TALKING.includes(each.value.game));
      const suggestion = suggestTranscript(read.value);
      const suggested = findGame(suggestion?.game);
      setFiles(all);
      if (rules?.ok) setVariant(rules.value);
      else if (suggested && variant.game !== suggested)
        setVariant({ game: suggested, settings: suggested.standard });
      const isExampleStale = rules?.ok && rules.value.game !== GAMES[0];
      if ((suggestion || isExampleStale) && (typed === EXAMPLE || typed.trim() === ""))
        setTyped(suggestion?.transcript ?? "");
    },
    [files, typed, variant],
  );
  useDrop(add);

  const { game } = variant;
  const index = Math.min(chosen, replay.commands.length - 1);
  const [command, moment] = [replay.commands[index], moments[index]];
  const city = useMemo(() => {
    const state = moment?.history.stateAt(Math.min(moment.position, moment.history.length));
    return state ? { scene: game.scene(state), size: game.size(state) } : undefined;
  }, [moment, game]);
  const mismatch = own === "" ? undefined : firstMismatch(replay, own);
  const problems = [
    complaint,
    replay.ending.status === "finished" || transcript.trim() === "" ? "" : replay.ending.message,
    ...replay.warnings,
  ].filter(Boolean);
  return (
    <main className="study">
      <header>
        <Link href="/" className="button icon" aria-label="Home">
          <ChevronLeft />
        </Link>
        <h1>Check a transcript</h1>
      </header>
      <section className="card fields">
        <div className="row">
          <select
            aria-label="Game"
            value={game.id}
            onChange={({ target }) =>
              setVariant({ game: findGame(target.value) ?? game, settings: findGame(target.value)?.standard })
            }
          >
            {TALKING.map(({ id, title }) => (
              <option key={id} value={id}>
                {title}
              </option>
            ))}
          </select>
          <FileButton onFiles={add}>
            <FolderOpen /> Add files
          </FileButton>
        </div>
        <small>
          {files.size > 0
            ? `Files: ${[...files.keys()].join(", ")}`
            : "Drop the files that the transcript reads, or a rules file. Nothing leaves your browser."}
        </small>
        {!isStandard(variant) && <p className="chip good">Your rules for {game.title} are in force.</p>}
        <label>
          What is typed
          <textarea value={typed} spellCheck={false} onChange={({ target }) => setTyped(target.value)} />
        </label>
        <label>
          Your program's output
          <textarea value={own} spellCheck={false} onChange={({ target }) => setOwn(target.value)} />
        </label>
        <div role="status">
          {problems.length > 0 && <p className="chip bad">{problems.slice(0, 4).join(" ")}</p>}
          {own !== "" && !mismatch && <p className="chip good">Your output matches the reference.</p>}
          {mismatch && (
            <>
              <p className="chip bad">
                Line {mismatch.line} differs, in: {replay.commands[mismatch.command]?.label}
              </p>
              <pre>{`expected | ${visible(mismatch.expected)}\n   yours | ${visible(mismatch.actual)}`}</pre>
              <button type="button" onClick={() => setChosen(mismatch.command)}>
                Go to that command
              </button>
            </>
          )}
        </div>
      </section>
      <section className="card reference">
        <div className="row">
          <button
            type="button"
            className="icon"
            aria-label="Previous command"
            disabled={index <= 0}
            onClick={() => setChosen(index - 1)}
          >
            <ChevronLeft />
          </button>
          <input
            type="range"
            aria-label="Command"
            max={replay.commands.length - 1}
            value={index}
            onChange={({ target }) => setChosen(Number(target.value))}
          />
          <button
            type="button"
            className="icon"
            aria-label="Next command"
            disabled={index >= replay.commands.length - 1}
            onClick={() => setChosen(index + 1)}
          >
            <ChevronRight />
          </button>
        </div>
        <h2>
          {index + 1} of {replay.commands.length}: {command?.label}{" "}
          <code>{command && shorten(typedFor(replay, command).typed, 40)}</code>
        </h2>
        <textarea
          readOnly
          aria-label="The reference output"
          wrap="off"
          value={shorten(
            replay.output.slice(replay.commands[index - 1]?.outputEnd ?? 0, command?.outputEnd),
            LONGEST_SHOWN,
          )}
        />
        {city && <CityPicture {...city} label="The city after this command" />}
      </section>
    </main>
  );
}
