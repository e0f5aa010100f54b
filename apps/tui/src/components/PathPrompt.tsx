import { basename, dirname } from "node:path";
import { printable } from "@simplecity/common/escaping";
import { fs } from "@simplecity/common/node/fs";
import { LONGEST_LINK } from "@simplecity/engine/links";
import { Text } from "ink";
import { type ReactElement, useState } from "react";
import { useApp } from "../context.ts";
import { textStyle } from "../draw/theme.ts";
import { Dialog } from "./dialogs.tsx";
import { Field } from "./Field.tsx";
import { KeyHints } from "./KeyHints.tsx";

/** Room for a link that holds a city, and the message around it. */
const MAX_LENGTH = 2 * LONGEST_LINK;

/** The file names that complete a partly typed path. */
function completions(path: string): string[] {
  const [folder, start] =
    path === "" || path.endsWith("/") ? [path || ".", ""] : [dirname(path), basename(path)];
  try {
    const entries = fs.readdirSync(expandHome(folder), { withFileTypes: true });
    const matching = entries.filter(
      ({ name }) => name.startsWith(start) && (start !== "" || !name.startsWith(".")),
    );
    return matching.map((entry) => entry.name + (entry.isDirectory() ? "/" : "")).sort();
  } catch {
    return [];
  }
}

function expandHome(path: string): string {
  return path.replace(/^~(?=$|\/)/, () => process.env.HOME ?? "~");
}

/** Shows the prompt again, with what was typed and an error message. */
export type Retry = (error?: string) => void;

interface PathPromptProps {
  title: string;
  initial?: string;
  note?: string;
  /** False if the answer is not a file's name, and so is not completed. */
  isPath?: boolean;
  /** Set when the question is asked again. */
  retried?: { error?: string };
  onSubmit(path: string, retry: Retry): void;
}

export function PathPrompt(props: PathPromptProps): ReactElement {
  const { title, initial = "", note = `In ${process.cwd()}`, isPath = true, retried, onSubmit } = props;
  const { showDialog, closeDialog } = useApp();
  const [{ text, matches = [], error }, set] = useState<{
    text: string;
    matches?: string[];
    error?: string;
  }>({ text: initial, ...retried });

  const submit = (): void => {
    const retry: Retry = (error) => showDialog(<PathPrompt {...props} initial={text} retried={{ error }} />);
    // A file dropped on a terminal arrives in quotes.
    const path = text.trim().replace(/^(["'])(.*)\1$/, "$2");
    if (path === "") retry(isPath ? "Type a file's name." : note);
    else onSubmit(expandHome(path), retry);
  };
  const complete = (): void => {
    const found = completions(text);
    const [first = "", last = ""] = [found[0], found.at(-1)];
    let shared = 0;
    while (shared < first.length && first[shared] === last[shared]) shared++;
    if (first)
      set({
        text: text.slice(0, text.lastIndexOf("/") + 1) + first.slice(0, shared),
        matches: found.length > 1 ? found : [],
      });
  };
  return (
    <Dialog title={title}>
      <Field value={text} onChange={(text) => set({ text })} maxLength={MAX_LENGTH} isSuggested={!retried} />
      <Text {...(error ? textStyle("bad") : { dimColor: true })}>
        {printable(error ?? (matches.join("  ").slice(0, 300) || note))}
      </Text>

      <KeyHints
        hints={[
          { key: "Enter", name: "OK", onPress: submit },
          ...(isPath ? [{ key: "Tab", name: "Complete", onPress: complete }] : []),
          { key: "Escape", name: "Cancel", onPress: closeDialog },
        ]}
      />
    </Dialog>
  );
}
