import { printable } from "@simplecity/common/escaping";
import { Box, Text } from "ink";
import { type ReactElement, type ReactNode, useEffect, useState } from "react";
import { useApp } from "../context.ts";
import { textStyle } from "../draw/theme.ts";
import { isKey, useInput } from "../use-input.ts";
import { type KeyHint, KeyHints } from "./KeyHints.tsx";

const DIALOG_WIDTH = 68;

interface DialogProps {
  title?: string;
  width?: number;
  children: ReactNode;
}

/** A box in the middle of the window, with a blank line between its children. */
export function Dialog({ title, width = DIALOG_WIDTH, children }: DialogProps): ReactElement {
  return (
    <Box position="absolute" width="100%" height="100%" alignItems="center" justifyContent="center">
      {/* Setting a background makes Ink blank what is under the box. "none" is not a color, so nothing is painted. */}
      <Box
        width={width + 6}
        flexDirection="column"
        borderStyle="round"
        borderColor={textStyle("work").color}
        backgroundColor="none"
      >
        <Box marginTop={-1} marginLeft={1} height={1}>
          <Text bold wrap="truncate">
            {title && ` ${title} `}
          </Text>
        </Box>
        <Box flexDirection="column" gap={1} paddingX={2} paddingY={1}>
          {children}
        </Box>
      </Box>
    </Box>
  );
}

/** A dialog with a key for each answer. It closes before the answer runs. Escape chooses the last answer. */
export function Question({
  answers,
  children,
  ...props
}: DialogProps & { answers: readonly KeyHint[] }): ReactElement {
  const { closeDialog } = useApp();
  useInput((input) => {
    const answer = input === "Escape" ? answers.at(-1) : answers.find(({ key }) => isKey(input, key));
    if (!answer) return;
    closeDialog();
    answer.onPress?.();
  });
  return (
    <Dialog {...props}>
      {typeof children === "string" ? <Text>{printable(children)}</Text> : children}
      <KeyHints hints={answers.map(({ key, name }) => ({ key, name }))} />
    </Dialog>
  );
}

export function Confirm({
  yes,
  onYes,
  onNo,
  ...props
}: DialogProps & { yes: string; onYes(): void; onNo?(): void }): ReactElement {
  return (
    <Question
      {...props}
      answers={[
        { key: "y", name: yes, onPress: onYes },
        { key: "n", name: "No", onPress: onNo },
      ]}
    />
  );
}

export function Notice(props: DialogProps): ReactElement {
  return <Question {...props} answers={[{ key: "Enter", name: "OK" }]} />;
}

interface WaitDialogProps<T> extends DialogProps {
  work(signal: AbortSignal): Promise<T>;
  onDone(outcome: T): void;
  /** Called with the work's result if it was aborted. */
  onCancelled?(outcome: T): void;
}

/** Stays open while `work` runs. Closing it, by Escape or otherwise, aborts the work. */
export function WaitDialog<T>({ work, onDone, onCancelled, ...props }: WaitDialogProps<T>): ReactElement {
  const [task] = useState({ work, onDone, onCancelled });
  useEffect(() => {
    const stop = new AbortController();
    void task
      .work(stop.signal)
      .then((outcome) => (stop.signal.aborted ? task.onCancelled : task.onDone)?.(outcome));
    return () => stop.abort();
  }, [task]);
  return <Question {...props} answers={[{ key: "Escape", name: "Cancel" }]} />;
}
