// Save, save as and export.
import { dirname, join, parse, resolve } from "node:path";
import { fileLabel } from "@simplecity/common/escaping";
import { writeFile } from "@simplecity/common/node/files";
import { fs } from "@simplecity/common/node/fs";
import { listed } from "@simplecity/common/phrases";
import {
  type Controller,
  cleanName,
  exportCity,
  exportWarning,
  fileNameFor,
  makeSave,
  type TextFile,
} from "@simplecity/engine";
import type { App } from "../app.ts";
import { confirm, notify } from "../pages/dialogs.ts";
import { PathPrompt } from "../pages/path-prompt.ts";
import type { Autosave } from "../storage/autosave.ts";

function stampOf(path: string): number | undefined {
  return fs.existsSync(path) ? fs.statSync(path).mtimeMs : undefined;
}

export class CityFiles {
  /** The file that this city was opened from or saved to, as it was then. */
  private own: { path: string; stamp: number | undefined } | undefined;

  constructor(
    private readonly app: App,
    private readonly controller: Controller,
    private readonly autosave: Autosave,
    path?: string,
  ) {
    this.own = path === undefined ? undefined : { path, stamp: stampOf(path) };
  }

  save(): void {
    if (!this.own) this.saveAs();
    else
      this.saveTo(
        this.own.path,
        this.autosave.name,
        (complaint) => complaint && this.controller.tell(complaint, "bad"),
      );
  }

  saveAs(): void {
    const prompt = new PathPrompt(this.app, "Save as", `${this.baseName}.json`, (typed) => {
      const isFolder = fs.existsSync(typed) && fs.statSync(typed).isDirectory();
      const path = isFolder
        ? join(typed, `${this.baseName}.json`)
        : parse(typed).ext === ""
          ? `${typed}.json`
          : typed;
      const { name } = parse(path);
      this.saveTo(path, name === this.baseName ? this.autosave.name : cleanName(name), (complaint) =>
        prompt.complain(complaint),
      );
      return undefined;
    });
    this.app.ask(prompt);
  }

  export(): void {
    const { history } = this.controller;
    const suggestion = exportCity(history, this.baseName);
    if (!suggestion.ok) {
      this.controller.tell(suggestion.error);
      return;
    }
    const prompt = new PathPrompt(
      this.app,
      "Export as the course's file",
      suggestion.value[0]?.name ?? "",
      (path) => {
        const exported = exportCity(history, parse(path).name);
        if (!exported.ok) return exported.error;
        const files = exported.value.map(({ name, text }) => ({ name: join(dirname(path), name), text }));
        // A file that others name keeps its extension. One alone takes the name as typed.
        if (files.length === 1 && files[0] && parse(path).ext !== "") files[0].name = path;
        this.write(
          files,
          "Exported",
          (complaint) => prompt.complain(complaint),
          false,
          () => {
            const warning = exportWarning(history);
            if (warning) notify(this.app, "Exported, in part", warning);
          },
        );
        return undefined;
      },
    );
    this.app.ask(prompt);
  }

  private get baseName(): string {
    return fileNameFor(this.autosave.name);
  }

  private saveTo(path: string, name: string, failed: (complaint?: string) => void): void {
    const untouched =
      this.own && resolve(this.own.path) === resolve(path) && this.own.stamp === stampOf(path);
    this.write(
      [{ name: path, text: makeSave(this.controller.history, name) }],
      "Saved",
      failed,
      untouched,
      () => {
        this.own = { path, stamp: stampOf(path) };
        this.autosave.name = name;
        this.autosave.writeNow();
      },
    );
  }

  /** Asks before writing over any file that is not the city's own. */
  private write(
    files: readonly TextFile[],
    verb: string,
    failed: (complaint?: string) => void,
    isOwn = false,
    done?: () => void,
  ): void {
    const names = (some: readonly TextFile[]): string =>
      listed(
        some.map(({ name }) => fileLabel(name)),
        "and",
      );
    const writeAll = (): void => {
      for (const { name, text } of files) {
        const written = writeFile(name, text);
        if (!written.ok) {
          failed(`Could not save ${fileLabel(name)}: ${written.error}.`);
          return;
        }
      }
      done?.();
      this.controller.tell(`${verb} ${names(files)}.`, "good");
    };
    const standing = isOwn ? [] : files.filter(({ name }) => fs.existsSync(name));
    if (standing.length === 0) writeAll();
    else
      confirm(
        this.app,
        "Overwrite?",
        `There is already ${names(standing)}. Write over it?`,
        "Overwrite",
        writeAll,
        failed,
      );
  }
}
