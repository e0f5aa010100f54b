// Shows text from a student or their program. React escapes markup, and this makes control characters visible.
import { printable, shorten } from "@simplecity/common/escaping";
import { safeLines } from "@simplecity/grading/visible";
import type { ReactElement, ReactNode, Ref } from "react";

const LONGEST_BLOCK = 200_000;

/** One line, whose tabs keep their columns. */
export function shownLine(text: string): string {
  return text.split("\t").map(printable).join("\t");
}

interface ScrollerProps {
  label: string;
  className?: string;
  ref?: Ref<HTMLDivElement>;
  children: ReactNode;
}

/** A box that scrolls, by the keyboard too. */
export function Scroller({ label, className = "", ref, children }: ScrollerProps): ReactElement {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    // biome-ignore lint/a11y/useSemanticElements: it is no group of fields
    <div ref={ref} className={`scroller ${className}`} role="group" aria-label={label} tabIndex={0}>
      {children}
    </div>
  );
}

export function Block({ label, text }: { label: string; text: string }): ReactElement {
  if (text === "") return <p className="quiet">Nothing.</p>;
  return (
    <Scroller label={label} className="block">
      <pre>{safeLines(shorten(text.replace(/\r?\n$/, ""), LONGEST_BLOCK))}</pre>
    </Scroller>
  );
}

/** A sentence. Any lines after it quote a compiler or a program, whose columns matter. */
export function Note({ text, className }: { text: string; className?: string }): ReactElement {
  const [first = "", ...rest] = text.trimEnd().split(/\r?\n/);
  return (
    <>
      <p className={className}>{printable(first)}</p>
      {rest.length > 0 && <Block label="Quoted lines" text={rest.join("\n")} />}
    </>
  );
}

export function Notes({ texts, className }: { texts: readonly string[]; className?: string }): ReactNode {
  return [...new Set(texts)].map((text) => <Note key={text} text={text} className={className} />);
}

export function Name({ of }: { of: { person: { name: string } } }): ReactElement {
  return <bdi>{printable(of.person.name)}</bdi>;
}

export function momentText(time: string | number): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}
