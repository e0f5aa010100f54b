// Making a backup and importing one, from the home page.
import { resolve } from "node:path";
import { printable } from "@simplecity/common/escaping";
import { backupName, type Report } from "@simplecity/sharing/backup";
import { Text } from "ink";
import { type ReactElement, useState } from "react";
import { Question } from "../components/dialogs.tsx";
import { PathPrompt, type Retry } from "../components/PathPrompt.tsx";
import { useApp } from "../context.ts";
import { textStyle } from "../draw/theme.ts";
import { backUpTo, restoreFrom } from "./files.ts";

/** As many lines as fit in the smallest window. */
const LINES_AT_ONCE = 3;

function ReportDialog({
  title,
  report,
  from = 0,
}: {
  title: string;
  report: Report;
  from?: number;
}): ReactElement {
  const { showDialog } = useApp();
  const lines = [...new Set([...report.notes, ...report.problems])];
  const end = from + LINES_AT_ONCE;
  const more = {
    key: "Enter",
    name: `${lines.length - end} more`,
    onPress: () => showDialog(<ReportDialog title={title} report={report} from={end} />),
  };
  return (
    <Question
      title={title}
      answers={end < lines.length ? [more, { key: "Escape", name: "Close" }] : [{ key: "Enter", name: "OK" }]}
    >
      {lines.slice(from, end).map((line) => (
        <Text key={line} {...(report.problems.includes(line) && textStyle("warning"))}>
          {printable(line)}
        </Text>
      ))}
    </Question>
  );
}

function ExportDialog(): ReactElement {
  const app = useApp();
  const [initial] = useState(() => backupName(new Date()));
  const submit = async (path: string, retry: Retry): Promise<void> => {
    const made = await backUpTo(app, path);
    if (!made.ok) return retry(made.error);
    const report = { ...made.value, notes: [...made.value.notes, `The file is ${resolve(path)}`] };
    app.showDialog(<ReportDialog title="Backed up" report={report} />);
  };
  return <PathPrompt title="Back up everything" initial={initial} onSubmit={submit} />;
}

/** Returns a prompt's handler that imports a backup, then reloads the home page and shows a report. */
export function useRestore(): (path: string, retry: Retry) => Promise<void> {
  const app = useApp();
  return async (path, retry) => {
    const report = await restoreFrom(app, path);
    if (!report.ok) return retry(report.error);
    app.goHome();
    app.showDialog(<ReportDialog title="Your backup" report={report.value} />);
  };
}

function ImportDialog(): ReactElement {
  return <PathPrompt title="Import a backup" onSubmit={useRestore()} />;
}

export function BackupDialog(): ReactElement {
  const { showDialog } = useApp();
  return (
    <Question
      title="Backup"
      answers={[
        { key: "b", name: "Back up everything", onPress: () => showDialog(<ExportDialog />) },
        { key: "i", name: "Import a backup", onPress: () => showDialog(<ImportDialog />) },
        { key: "Escape", name: "Cancel" },
      ]}
    >
      One file holds your cities, stars, streak and links, and opens in the terminal or a browser. Importing
      adds to what you have here.
    </Question>
  );
}
