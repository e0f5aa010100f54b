import { type ReactElement, type RefObject, useId, useMemo, useState } from "react";
import styles from "./NumberedBox.module.css";

/** This must match the line height in NumberedBox.module.css. */
const LINE_HEIGHT = 18;
const LINES_DRAWN = 16;

/** Selects a line, counted from 1, and brings it into view. */
export function showLine(box: HTMLTextAreaElement, line: number): void {
  const lines = box.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
  box.focus();
  box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  box.scrollTo(0, (line - 4) * LINE_HEIGHT);
}

/** A box of text with its lines numbered. Only the numbers in view are drawn. */
export function NumberedBox({
  label,
  placeholder,
  value,
  onChange,
  marked,
  ref,
}: {
  label: string;
  placeholder: string;
  value: string;
  onChange(value: string): void;
  marked?: number;
  ref?: RefObject<HTMLTextAreaElement | null>;
}): ReactElement {
  const id = useId();
  const [scrolled, setScrolled] = useState(0);
  const count = useMemo(() => value.split("\n").length, [value]);
  const above = Math.floor(scrolled / LINE_HEIGHT);
  const numbers = Array.from({ length: Math.min(LINES_DRAWN, count - above) }, (_, i) => above + i + 1);
  return (
    <div>
      <label htmlFor={id}>{label}</label>
      <div className={styles.numbered}>
        <div className={styles.gutter} aria-hidden="true">
          <div style={{ translate: `0 ${-(scrolled % LINE_HEIGHT)}px` }}>
            {numbers.map((number) => (
              <div key={number} className={number === marked ? styles.marked : undefined}>
                {number}
              </div>
            ))}
          </div>
        </div>
        <textarea
          id={id}
          ref={ref}
          value={value}
          placeholder={placeholder}
          wrap="off"
          spellCheck={false}
          autoCapitalize="off"
          onChange={({ target }) => onChange(target.value)}
          onScroll={({ currentTarget }) => setScrolled(Math.max(0, currentTarget.scrollTop))}
        />
      </div>
    </div>
  );
}
