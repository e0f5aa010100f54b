import { Check, Copy } from "lucide-react";
import { type ReactElement, useEffect, useState } from "react";

const SHOWN_MS = 2500;

/**
 * `navigator.clipboard` is missing on plain HTTP, which a classroom's server uses, so this falls back to selecting
 * the text.
 */
async function copy(text: string): Promise<boolean> {
  if (navigator.clipboard) {
    if (
      await navigator.clipboard.writeText(text).then(
        () => true,
        () => false,
      )
    )
      return true;
  }
  const focused = document.activeElement;
  const field = Object.assign(document.createElement("textarea"), {
    value: text,
    readOnly: true,
    className: "unseen",
  });
  // Nothing outside an open dialog can be selected.
  (document.querySelector("dialog[open]") ?? document.body).append(field);
  field.select();
  field.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}

export function CopyButton({
  text,
  label = "Copy link",
  className = "",
}: {
  text: string;
  label?: string;
  className?: string;
}): ReactElement {
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    const timer = copied ? setTimeout(() => setCopied(false), SHOWN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [copied]);
  const press = async (): Promise<void> => {
    if (await copy(text)) setCopied(true);
    else prompt("This browser did not allow copying. Copy it from here:", text);
  };
  return (
    <button type="button" className={className} title={label} onClick={press}>
      {copied ? <Check /> : <Copy />}
      <span className={className === "icon" ? "unseen" : "label"} aria-live="polite">
        {copied ? "Copied" : label}
      </span>
    </button>
  );
}
