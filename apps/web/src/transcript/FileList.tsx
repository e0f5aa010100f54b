import { X } from "lucide-react";
import type { ReactElement } from "react";
import styles from "./FileList.module.css";
import { changed, type Forms, formOf } from "./form.ts";
import { RUNNABLE, withOpeningInput } from "./intake.ts";

function Remove({ name, onClick }: { name: string; onClick(): void }): ReactElement {
  return (
    <button type="button" className="icon small" aria-label={`Remove ${name}`} onClick={onClick}>
      <X />
    </button>
  );
}

/**
 * Lists the form's files, and says whether the run uses each. `used` is undefined while the rules file is
 * invalid.
 */
export function FileList({
  forms,
  used,
  onChange,
}: {
  forms: Forms;
  used?: ReadonlySet<string>;
  onChange(forms: Forms): void;
}): ReactElement {
  const { files, rules } = formOf(forms);
  if (!rules && files.length === 0)
    return (
      <small>
        Drop the files that your program reads, a case's stdin.txt and stdout.txt, or your course's rules
        file. Nothing leaves your browser.
      </small>
    );
  return (
    <ul className={styles.runFiles} aria-label="Files">
      {rules && (
        <li>
          <span>
            <b>{rules.name}</b>{" "}
            <small className={used ? "good" : "bad"}>
              {used ? "These rules are in force." : "These rules have a mistake."}
            </small>
          </span>
          <Remove name={rules.name} onClick={() => onChange(changed(forms, { rules: undefined }))} />
        </li>
      )}
      {files.map((file) => {
        const isUsed = used?.has(file.name);
        const canRun = RUNNABLE.includes(file.kind);
        const unused = canRun
          ? "Skipped: what is typed does not lead to it."
          : "Skipped: it is of no kind known here, and nothing typed names it. If it is input or output, paste it below.";
        return (
          <li key={file.name}>
            <span>
              <b>{file.name}</b>{" "}
              {used && <small className={isUsed ? "good" : undefined}>{isUsed ? "In use." : unused}</small>}
            </span>
            {used && canRun && !isUsed && (
              <button
                type="button"
                className="small"
                aria-label={`Run ${file.name}`}
                onClick={() => onChange(withOpeningInput(forms, file))}
              >
                Run
              </button>
            )}
            <Remove
              name={file.name}
              onClick={() => onChange(changed(forms, { files: files.filter((other) => other !== file) }))}
            />
          </li>
        );
      })}
    </ul>
  );
}
