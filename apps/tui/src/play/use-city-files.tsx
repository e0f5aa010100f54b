import { dirname, join, parse, resolve } from "node:path";
import { fileLabel } from "@simplecity/common/escaping";
import { writeFile } from "@simplecity/common/node/files";
import { fs } from "@simplecity/common/node/fs";
import { listed } from "@simplecity/common/phrases";
import {
  cleanName,
  exportCity,
  exportWarning,
  fileNameFor,
  type History,
  makeSave,
  type TextFile,
} from "@simplecity/engine";
import { useState } from "react";
import { Confirm, Notice } from "../components/dialogs.tsx";
import { PathPrompt, type Retry } from "../components/PathPrompt.tsx";
import { useApp } from "../context.ts";

interface City {
  history(): History;
  name(): string;
  /** Gets the name that the city was saved under, which may be a new one. */
  onSaved(name: string): void;
  tell(message: string, tone?: "good" | "bad"): void;
  /** The save that it was opened from. */
  path?: string;
}

/** A file's path and modification time, which show whether another program has changed it. */
const stampOf = (path: string): string =>
  `${resolve(path)} ${fs.existsSync(path) && fs.statSync(path).mtimeMs}`;
const namesOf = (files: readonly TextFile[]): string =>
  listed(
    files.map(({ name }) => fileLabel(name)),
    "and",
  );

export function useCityFiles(city: City): Record<"save" | "saveAs" | "export", () => void> {
  const { history, tell, path: opened } = city;
  const { showDialog, closeDialog } = useApp();
  const [own, setOwn] = useState(() =>
    opened === undefined ? undefined : { path: opened, stamp: stampOf(opened) },
  );

  /** Asks before writing over any file that is not the city's own. */
  const write = (files: readonly TextFile[], retry: Retry, done: () => void): void => {
    const writeAll = (): void => {
      for (const { name, text } of files) {
        const written = writeFile(name, text);
        if (!written.ok) {
          retry(`Could not save ${fileLabel(name)}: ${written.error}.`);
          return;
        }
      }
      closeDialog();
      done();
    };
    const others = files.filter(({ name }) => fs.existsSync(name) && stampOf(name) !== own?.stamp);
    if (others.length === 0) writeAll();
    else
      showDialog(
        <Confirm title="Overwrite?" yes="Overwrite" onYes={writeAll} onNo={retry}>
          {`There is already ${namesOf(others)}. Write over it?`}
        </Confirm>,
      );
  };

  const saveTo = (path: string, name: string, retry: Retry): void =>
    write([{ name: path, text: makeSave(history(), name) }], retry, () => {
      const renamed = name === city.name() ? "" : ` The city is now called ${name}.`;
      setOwn({ path, stamp: stampOf(path) });
      city.onSaved(name);
      tell(`Saved ${fileLabel(path)}.${renamed}`, "good");
    });

  const saveAs = (): void => {
    const base = fileNameFor(city.name());
    const submit = (typed: string, retry: Retry): void => {
      const isFolder = fs.existsSync(typed) && fs.statSync(typed).isDirectory();
      const path = isFolder ? join(typed, `${base}.json`) : parse(typed).ext === "" ? `${typed}.json` : typed;
      const { name } = parse(path);
      saveTo(path, name === base ? city.name() : cleanName(name), retry);
    };
    showDialog(
      <PathPrompt
        title="Save as"
        note="Another file name also renames the city."
        initial={`${base}.json`}
        onSubmit={submit}
      />,
    );
  };

  const exportTo = (path: string, retry: Retry): void => {
    const exported = exportCity(history(), parse(path).name);
    if (!exported.ok) {
      retry(exported.error);
      return;
    }
    // Files that refer to each other keep their extensions. A single file takes the name as typed.
    const asTyped = exported.value.length === 1 && parse(path).ext !== "";
    const files = exported.value.map(({ name, text }) => ({
      name: asTyped ? path : join(dirname(path), name),
      text,
    }));
    write(files, retry, () => {
      const warning = exportWarning(history());
      if (warning) showDialog(<Notice title="Exported, in part">{warning}</Notice>);
      tell(`Exported ${namesOf(files)}.`, "good");
    });
  };

  return {
    save: () => (own ? saveTo(own.path, city.name(), (why) => why && tell(why, "bad")) : saveAs()),
    saveAs,
    export: () => {
      const files = exportCity(history(), fileNameFor(city.name()));
      if (!files.ok) tell(files.error);
      else
        showDialog(
          <PathPrompt
            title="Export as the course's file"
            initial={files.value[0]?.name}
            onSubmit={exportTo}
          />,
        );
    },
  };
}
