// A link that the player has made: to copy, or to delete.
import { printable } from "@simplecity/common/escaping";
import type { Result } from "@simplecity/common/result";
import { deletionQuestion, type Sent } from "@simplecity/sharing/client";
import { Text } from "ink";
import type { ReactElement } from "react";
import { Confirm, Notice, Question, WaitDialog } from "../components/dialogs.tsx";
import { useApp } from "../context.ts";
import { textStyle } from "../draw/theme.ts";

const COPIED = "Sent to the clipboard. If your terminal does not allow that, hold Shift and select the link.";

interface LinkProps {
  sent: Sent;
  /** Set when the dialog is opened from My links. */
  onDeleted?(): void;
}

export function DeleteLinkDialog({ sent, onDeleted, onKept }: LinkProps & { onKept?(): void }): ReactElement {
  const { links, showDialog } = useApp();
  const title = "Delete link";
  const report = (deleted: Result<void>): void => {
    showDialog(
      <Notice title={title}>
        {deleted.ok ? "The link is deleted." : `The link was not deleted. ${deleted.error}`}
      </Notice>,
    );
    if (deleted.ok) onDeleted?.();
  };
  const waiting = (
    <WaitDialog
      title={title}
      work={(signal) => links.delete(sent, signal)}
      onDone={report}
    >{`Asking ${sent.server}…`}</WaitDialog>
  );
  return (
    <Confirm title={title} yes="Delete it" onYes={() => showDialog(waiting)} onNo={onKept}>
      {deletionQuestion(sent)}
    </Confirm>
  );
}

export function LinkDialog(
  props: LinkProps & { notices?: readonly string[]; onAnother?(): void },
): ReactElement {
  const { sent, onDeleted, onAnother, notices = [] } = props;
  const { terminal, showDialog } = useApp();
  const copy = (): void => {
    terminal.copy(sent.url);
    showDialog(<LinkDialog {...props} notices={[...new Set([...notices, COPIED])]} />);
  };
  const askToDelete = (): void =>
    showDialog(<DeleteLinkDialog {...props} onKept={() => showDialog(<LinkDialog {...props} />)} />);
  return (
    <Question
      title="Here is your link"
      answers={[
        { key: "c", name: "Copy link", onPress: copy },
        { key: "x", name: "Delete link", onPress: askToDelete },
        ...(onAnother ? [{ key: "a", name: "Make another", onPress: onAnother }] : []),
        { key: "Enter", name: "OK" },
      ]}
    >
      <Text {...textStyle("shop", true)}>{printable(sent.url)}</Text>
      <Text>Whoever has it can watch your city grow, and play on from any moment with a copy.</Text>
      {!onDeleted && <Text dimColor>To delete it later, look under My links on the home page.</Text>}
      {notices.map((notice) => (
        <Text key={notice} {...textStyle("warning")}>
          {printable(notice)}
        </Text>
      ))}
    </Question>
  );
}
