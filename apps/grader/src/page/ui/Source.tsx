// A submission's files: a list of them, a search through all, and one with its line numbers.
import { printable } from "@simplecity/common/escaping";
import { counted } from "@simplecity/common/phrases";
import { cutLine } from "@simplecity/grading/visible";
import { ChevronDown, ChevronUp } from "lucide-react";
import { memo, type ReactElement, useEffect, useMemo, useRef, useState } from "react";
import type { ShownWork } from "../../review/report-file.ts";
import type { LoadedWork } from "../state/use-work.ts";
import { highlighted, isCode, linesOf, type Span } from "./highlight.ts";
import { Scroller, shownLine } from "./Text.tsx";
import { leaveField, useKeys } from "./use-keys.ts";

type File = ShownWork["sources"][number];

/** Lines are laid out a block at a time, and only near the view. */
const BLOCK_LINES = 50;
const FIRST_LINES = 3000;
const LONGEST_LINE = 5000;

/** The file that has `main`, or else the longest code. */
function firstToShow(files: readonly File[]): File | undefined {
  const code = files.filter(({ path }) => isCode(path)).sort((a, b) => b.text.length - a.text.length);
  return code.find(({ text }) => /^[\w \t]*\bmain\s*\(|__main__/m.test(text)) ?? code[0] ?? files[0];
}

/** The folders that all the files are in, which need not be said of each. */
function sharedFolder(files: readonly File[]): string {
  let folder = files[0]?.path.replace(/[^/]*$/, "") ?? "";
  while (!files.every(({ path }) => path.startsWith(folder))) folder = folder.replace(/[^/]*\/$/, "");
  return folder;
}

function matchesIn(files: readonly File[], search: string): { path: string; line: number }[] {
  if (search === "") return [];
  return files.flatMap(({ path, text }) =>
    linesOf(text).flatMap((each, line) => (each.toLowerCase().includes(search) ? { path, line } : [])),
  );
}

interface LinesProps {
  lines: readonly Span[][];
  from: number;
  search: string;
  /** The line of the current search match, if it is in this block. */
  current?: number;
}

const Lines = memo(function Lines({ lines, from, search, current }: LinesProps): ReactElement {
  const block = lines.slice(from, from + BLOCK_LINES).map((spans, i) => ({ spans, line: from + i }));
  return (
    <div className="lines" style={{ containIntrinsicBlockSize: `auto ${block.length}lh` }}>
      {block.map(({ spans, line }) => {
        const isFound =
          search !== "" &&
          spans
            .map(({ text }) => text)
            .join("")
            .toLowerCase()
            .includes(search);
        const state = line === current ? " found current" : isFound ? " found" : "";
        return (
          <div key={line} className={`line${state}`} data-number={line + 1}>
            <span>
              {spans.map(({ text, kind }, i) => {
                const shown = shownLine(cutLine(text, LONGEST_LINE));
                return kind ? (
                  <span key={i} className={kind}>
                    {shown}
                  </span>
                ) : (
                  shown
                );
              })}
            </span>
          </div>
        );
      })}
    </div>
  );
});

interface SourceProps extends LoadedWork {
  label: string;
  /** Whether the page's keys reach it. */
  hasKeys?: boolean;
}

export const Source = memo(function Source({ work, error, label, hasKeys }: SourceProps): ReactElement {
  const files = useMemo(() => work?.sources ?? [], [work]);
  const [chosen, setChosen] = useState<string>();
  const [typed, setTyped] = useState("");
  const [place, setPlace] = useState(0);
  const [isWhole, setWhole] = useState(false);
  const box = useRef<HTMLDivElement>(null);
  const isPointedAt = useRef(false);
  const field = useRef<HTMLInputElement>(null);
  const search = typed.trim().toLowerCase();
  const matches = useMemo(() => matchesIn(files, search), [files, search]);
  const match = matches[place];
  const file = files.find(({ path }) => path === (match?.path ?? chosen)) ?? firstToShow(files);
  const lines = useMemo(() => (file ? highlighted(file.path, file.text) : []), [file]);
  const count = isWhole ? lines.length : Math.min(lines.length, FIRST_LINES + (match?.line ?? 0));

  useEffect(() => {
    const found = match && box.current?.querySelector<HTMLElement>(".current");
    if (found) found.scrollIntoView({ block: "center" });
    if (match) setChosen(match.path);
  }, [match]);

  const open = ({ path }: File): void => {
    setChosen(path);
    setPlace(matches.findIndex((each) => each.path === path));
  };
  const step = (by: number): void => setPlace(match ? (place + by + matches.length) % matches.length : 0);
  const turn = (by: number): void =>
    file && open(files.at((files.indexOf(file) + by) % files.length) as File);
  useKeys(hasKeys ? { "/": () => field.current?.select(), "]": () => turn(1), "[": () => turn(-1) } : {});

  const folder = sharedFolder(files);
  const absent = work?.leftOut?.sources ?? 0;
  return (
    <section className="card source" aria-label={label}>
      <header>
        {file && (
          <label className="files quiet fine">
            <select
              aria-label="File"
              title={hasKeys ? "[ and ] go through the files" : undefined}
              value={files.indexOf(file)}
              onPointerDown={() => {
                isPointedAt.current = true;
              }}
              onKeyDown={() => {
                isPointedAt.current = false;
              }}
              onChange={({ target }) => {
                open(files[Number(target.value)] as File);
                // Only a choice made with the pointer gives up the focus, so that arrow keys can go through the list.
                if (isPointedAt.current) leaveField();
              }}
            >
              {files.map((each, i) => {
                const found = matches.filter(({ path }) => path === each.path).length;
                return (
                  <option key={each.path} value={i}>
                    {printable(each.path.slice(folder.length))}
                    {found > 0 && ` (${found} found)`}
                  </option>
                );
              })}
            </select>
            of {counted(files.length, "file")}
          </label>
        )}
        <div className="finder">
          <input
            ref={field}
            type="search"
            aria-label="Search the source"
            placeholder={hasKeys ? "Search the source  /" : "Search the source"}
            value={typed}
            onChange={({ target }) => {
              setTyped(target.value);
              setPlace(0);
            }}
            onKeyDown={({ key, shiftKey }) => key === "Enter" && step(shiftKey ? -1 : 1)}
          />
          {search !== "" && (
            <>
              <span className="quiet fine" role="status">
                {match ? `${place + 1} of ${matches.length}` : counted(matches.length, "line")}
              </span>
              <button
                type="button"
                className="icon small"
                aria-label="Previous match"
                onClick={() => step(-1)}
              >
                <ChevronUp />
              </button>
              <button type="button" className="icon small" aria-label="Next match" onClick={() => step(1)}>
                <ChevronDown />
              </button>
            </>
          )}
        </div>
      </header>
      {file ? (
        <Scroller key={file.path} ref={box} label={printable(file.path)} className="code">
          {Array.from({ length: Math.ceil(count / BLOCK_LINES) }, (_, i) => i * BLOCK_LINES).map((from) => {
            const isHere = match && match.line >= from && match.line < from + BLOCK_LINES;
            return (
              <Lines
                key={from}
                lines={lines}
                from={from}
                search={search}
                current={isHere ? match.line : undefined}
              />
            );
          })}
          {count < lines.length && (
            <button type="button" className="small" onClick={() => setWhole(true)}>
              Show all {counted(lines.length, "line")}
            </button>
          )}
        </Scroller>
      ) : (
        <p className="empty">
          {error ?? (work ? absent === 0 && "There is no source to show." : "Loading\u2026")}
        </p>
      )}
      {absent > 0 && (
        <p className="quiet fine">
          Left out to keep this file small: {counted(absent, "file")}. The review command shows all, and they
          are in sources/.
        </p>
      )}
    </section>
  );
});
