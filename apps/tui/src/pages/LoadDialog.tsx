import { linkKindOf, openCityLink } from "@simplecity/engine/links";
import { openPath } from "@simplecity/engine/node/open";
import { hasPuzzleLink } from "@simplecity/engine/puzzles";
import { fetchCity } from "@simplecity/sharing/client";
import { looksLikeLink, parseLink } from "@simplecity/sharing/contract";
import type { ReactElement } from "react";
import { useRestore } from "../backup/dialogs.tsx";
import { isBackupAt } from "../backup/files.ts";
import { WaitDialog } from "../components/dialogs.tsx";
import { PathPrompt, type Retry } from "../components/PathPrompt.tsx";
import { useApp } from "../context.ts";
import { useOpenIsland } from "../island/menu-items.tsx";
import { filePage, sharedCityPage } from "../play/open-city.tsx";
import { openPuzzle } from "../puzzle/open.ts";
import { PuzzlePage } from "../puzzle/PuzzlePage.tsx";

export function LoadDialog(): ReactElement {
  const { saves, variant, showPage, showDialog } = useApp();
  const restore = useRestore();
  const openIsland = useOpenIsland();
  const openFile = (path: string, retry: Retry): void => {
    const opened = openPath(path, variant);
    if (opened.ok) showPage(filePage(saves, opened.value, path));
    else if (isBackupAt(path)) void restore(path, retry);
    else retry(opened.error);
  };
  const openLink = (text: string, retry: Retry): void => {
    const link = parseLink(text);
    if (!link.ok) retry(link.error);
    else
      showDialog(
        <WaitDialog
          title="Load a link"
          work={(signal) => fetchCity(link.value, { signal })}
          onDone={(opened) =>
            opened.ok
              ? showPage(sharedCityPage(saves, { ...opened.value, turn: link.value.turn }))
              : retry(opened.error)
          }
        >{`Asking ${link.value.server}…`}</WaitDialog>,
      );
  };
  const openPuzzleLink = (text: string, retry: Retry): void => {
    const opened = openPuzzle(text);
    if (opened.ok) showPage(<PuzzlePage {...opened.value} />);
    else retry(opened.error);
  };
  const openPackedCity = (text: string, retry: Retry): void => {
    const opened = openCityLink(text);
    if (opened.ok) showPage(sharedCityPage(saves, opened.value));
    else retry(opened.error);
  };
  const open = (text: string, retry: Retry): void => {
    if (hasPuzzleLink(text)) openPuzzleLink(text, retry);
    else if (linkKindOf(text) === "island") openIsland(text, retry);
    else if (linkKindOf(text)) openPackedCity(text, retry);
    else if (looksLikeLink(text)) openLink(text, retry);
    else openFile(text, retry);
  };
  return <PathPrompt title="Load a file or link" onSubmit={open} />;
}
