// What a program printed. Staff can point at a figure or a map in it, and say what that is.
import { counted } from "@simplecity/common/phrases";
import { NONE } from "@simplecity/grading/core/answers";
import type { Question, Slot, SlotPlace } from "@simplecity/grading/core/evidence";
import { TERMINAL_CODE } from "@simplecity/grading/core/terminal";
import { cutLine } from "@simplecity/grading/visible";
import { Fragment, type ReactElement, type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { Scroller, shownLine } from "../ui/Text.tsx";
import { useOpenStudent } from "./open-student.ts";

const FIRST_LINES = 1500;
const LONGEST_LINE = 5000;

interface Spot extends SlotPlace {
  slot: Slot;
}

export function plainOutput(text: string): string {
  return shownLine(cutLine(text.replace(TERMINAL_CODE, "").replace(/\r$/, ""), LONGEST_LINE));
}

function SlotMenu({
  slot,
  asked,
  onDone,
}: {
  slot: Slot;
  asked: readonly string[];
  onDone(): void;
}): ReactElement {
  const { decide } = useOpenStudent();
  const box = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => {
    box.current?.querySelector("button")?.focus({ preventScroll: true });
    box.current?.scrollIntoView({ block: "nearest" });
  }, []);
  const say = (name: string, value: string): void => {
    void decide({ column: "answer", text: `${name}=${value}` });
    onDone();
  };
  const names = slot.canBe
    .filter((name) => name !== slot.takenAs)
    .sort((a, b) => Number(asked.includes(b)) - Number(asked.includes(a)));
  return (
    <fieldset
      ref={box}
      className="naming"
      aria-label={`What is this ${slot.kind}?`}
      onKeyDown={({ key }) => key === "Escape" && onDone()}
    >
      <b>
        {slot.takenAs
          ? `It was read as ${slot.takenAs}.${names.length > 0 ? " It is really" : ""}`
          : `This ${slot.kind} is`}
      </b>
      {names.map((name) => (
        <button
          key={name}
          type="button"
          className={asked.includes(name) ? "small primary" : "small"}
          onClick={() => say(name, slot.name)}
        >
          {name}
        </button>
      ))}
      {slot.takenAs && (
        <button type="button" className="small" onClick={() => say(slot.takenAs as string, NONE)}>
          It prints no {slot.takenAs}
        </button>
      )}
      <button type="button" className="small plain" onClick={onDone}>
        Cancel
      </button>
    </fieldset>
  );
}

interface OutputProps {
  text: string;
  run: number;
  slots: readonly Slot[];
  question?: Question;
  /** The line to show, from 0. */
  line?: number;
}

export function Output({ text, run, slots, question, line }: OutputProps): ReactElement {
  const [pointed, setPointed] = useState<string>();
  const [isWhole, setWhole] = useState(false);
  const box = useRef<HTMLDivElement>(null);
  const pairs = (question?.column === "answer" ? question.choices : []).map(({ answer }) =>
    answer.split(" ").map((pair) => pair.split("=")),
  );
  const asked = pairs.flat().map(([name = ""]) => name);
  const choiceOf = ({ name }: Slot): number =>
    pairs.findIndex((own) => own.some(([, value]) => value === name));
  const spots = slots
    .filter(({ canBe, takenAs }) => canBe.length > 0 || takenAs)
    .flatMap((slot) =>
      slot.places.filter((place) => place.run === run).map((place): Spot => ({ ...place, slot })),
    );
  const firstWhere = (isWanted: (slot: Slot) => boolean): number | undefined =>
    spots.filter(({ slot }) => isWanted(slot)).sort((a, b) => a.line - b.line)[0]?.line;
  const first =
    line ??
    firstWhere((slot) => choiceOf(slot) >= 0) ??
    firstWhere(({ canBe }) => canBe.some((name) => asked.includes(name)));
  useLayoutEffect(() => {
    const row =
      first === undefined
        ? undefined
        : box.current?.querySelector<HTMLElement>(`[data-number="${first + 1}"]`);
    if (row && box.current) box.current.scrollTop = row.offsetTop - 3 * row.offsetHeight;
  }, [first]);
  if (text === "") return <p className="empty">It printed nothing.</p>;

  const idOf = ({ slot, line: at, start }: Spot): string => `${slot.name} ${at} ${start}`;
  const pointer = (spot: Spot, label: string): ReactElement => {
    const { slot } = spot;
    const choice = choiceOf(slot);
    const tone = choice >= 0 ? "offered" : slot.takenAs ? "taken" : "";
    return (
      <button
        key={idOf(spot)}
        type="button"
        className={`slot ${slot.kind} ${tone}`}
        title={slot.takenAs ? `Read as ${slot.takenAs}` : `Say what this ${slot.kind} is`}
        aria-expanded={pointed === idOf(spot)}
        onClick={() => setPointed(pointed === idOf(spot) ? undefined : idOf(spot))}
      >
        {label}
      </button>
    );
  };
  const lines = text.replace(/\n$/, "").split("\n");
  const count = isWhole ? lines.length : Math.min(lines.length, FIRST_LINES + (first ?? 0));
  const rowOf = (whole: string, at: number): ReactElement => {
    const own = spots.filter((spot) => spot.line === at).sort((a, b) => (a.start ?? 0) - (b.start ?? 0));
    const parts: ReactNode[] = [];
    let done = 0;
    for (const spot of own) {
      const { start, end } = spot;
      if (start === undefined || end === undefined || start < done) continue;
      parts.push(plainOutput(whole.slice(done, start)), pointer(spot, plainOutput(whole.slice(start, end))));
      done = end;
    }
    const isInMap = spots.some(
      (spot) => spot.lines !== undefined && at >= spot.line && at < spot.line + spot.lines,
    );
    const named = spots.find((spot) => idOf(spot) === pointed && at === spot.line + (spot.lines ?? 1) - 1);
    const readAs = own.flatMap(({ slot: { kind, takenAs }, start, end }) =>
      kind === "figure" && takenAs ? `${plainOutput(whole.slice(start, end))} is read as ${takenAs}` : [],
    );
    return (
      <Fragment key={at}>
        <div
          className={`line${at === line ? " found current" : ""}${isInMap ? " in-map" : ""}`}
          data-number={at + 1}
        >
          <span>
            {parts}
            {plainOutput(whole.slice(done))}
            {own.map(
              (spot) => spot.slot.kind === "map" && pointer(spot, spot.slot.takenAs ?? "What is this map?"),
            )}

            {own.map((spot) => {
              const choice = choiceOf(spot.slot);
              return choice >= 0 && choice < 9 && <kbd key={idOf(spot)}>{choice + 1}</kbd>;
            })}
            {readAs.length > 0 && <small>{readAs.join(", ")}</small>}
          </span>
        </div>
        {named && (
          <SlotMenu key={pointed} slot={named.slot} asked={asked} onDone={() => setPointed(undefined)} />
        )}
      </Fragment>
    );
  };
  return (
    <Scroller ref={box} label="What it printed" className="code output">
      {lines.slice(0, count).map(rowOf)}
      {count < lines.length && (
        <button type="button" className="small" onClick={() => setWhole(true)}>
          Show all {counted(lines.length, "line")}
        </button>
      )}
    </Scroller>
  );
}
