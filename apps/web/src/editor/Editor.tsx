"use client";
// The editor's page. Its address says which board is open, so a reload comes back to it.
import type { Result } from "@simplecity/common/result";
import type { Draft } from "@simplecity/engine/puzzles";
import { type ReactElement, useLayoutEffect, useState } from "react";
import { replaceAddress } from "../ui/address.ts";
import { Notice } from "../ui/Notice.tsx";
import { draftAt } from "./opening.ts";
import { Workspace } from "./Workspace.tsx";

export function Editor(): ReactElement {
  const [opened, setOpened] = useState<{ draft: Result<Draft>; count: number }>();
  const [read] = useState(() => (): void => {
    const draft = draftAt(location.href);
    setOpened((before) => ({ draft, count: (before?.count ?? 0) + 1 }));
  });
  useLayoutEffect(() => {
    read();
    addEventListener("hashchange", read);
    return () => removeEventListener("hashchange", read);
  }, [read]);
  const open = (route: string): void => {
    replaceAddress(route);
    read();
  };
  if (!opened) return <Notice title="Opening the editor…" />;
  const { draft, count } = opened;
  if (!draft.ok)
    return (
      <Notice title="This board did not open" problem={draft.error} back={["All puzzles", "/puzzles"]} />
    );
  return <Workspace key={count} draft={draft.value} onOpen={open} />;
}
