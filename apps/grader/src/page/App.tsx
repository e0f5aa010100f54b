import { printable } from "@simplecity/common/escaping";
import { type ReactElement, useLayoutEffect, useMemo, useState, useSyncExternalStore } from "react";
import { Banners } from "./Banners.tsx";
import { FindStudent, KeyList } from "./dialogs.tsx";
import { SideBySide } from "./overview/Alike.tsx";
import { Overview } from "./overview/Overview.tsx";
import { EVERYONE } from "./state/listing.ts";
import { go, OVERVIEW, type Route, useRoute } from "./state/route.ts";
import { nextHeld, PageSession, SessionContext, useSession } from "./state/session.ts";
import type { ClassStore, Snapshot } from "./state/store.ts";
import { StudentScreen } from "./student/StudentScreen.tsx";
import { TopBar } from "./TopBar.tsx";
import { leaveField, useKeys } from "./ui/use-keys.ts";

function onEscape(event: KeyboardEvent): void {
  if (event.key !== "Escape" || (event.target as HTMLElement).closest("dialog")) return;
  // Without this, Escape would clear a search field.
  event.preventDefault();
  leaveField();
}

function Screens({ snapshot }: { snapshot: Snapshot }): ReactElement {
  const session = useSession();
  const route = useRoute();
  const [listing, setListing] = useState(EVERYONE);
  const [dialog, setDialog] = useState<"keys" | "find">();
  const [last, setLast] = useState<string>();
  const mark = route.student === undefined ? undefined : session.markOf(route.student);
  const alike = session.view.alike.find((ids) => route.alike !== undefined && ids.includes(route.alike));
  const isFresh = Object.keys(route).length === 0;
  const held = nextHeld(session.marks, mark);
  const toHeld: Route | undefined = held && { student: held.student.key };
  const toStudent: Route = { student: mark?.student.key ?? last ?? (held ?? session.marks[0])?.student.key };
  if (mark && mark.student.key !== last) setLast(mark.student.key);

  useLayoutEffect(() => {
    if (isFresh) go(toHeld ?? OVERVIEW, "replace");
    document.title = printable(
      [mark?.person.name, session.view.terms.title].filter(Boolean).join(" \u00b7 "),
    );
  });
  useLayoutEffect(() => {
    addEventListener("keydown", onEscape);
    return () => removeEventListener("keydown", onEscape);
  }, []);
  useKeys({
    "?": () => setDialog("keys"),
    g: () => setDialog("find"),
    o: () => go(mark ? OVERVIEW : toStudent),
    n: toHeld && (() => go(toHeld)),
  });

  return (
    <>
      <TopBar snapshot={snapshot} isOnStudent={mark !== undefined} toStudent={toStudent} onOpen={setDialog} />
      <Banners snapshot={snapshot} />
      {mark && (
        <StudentScreen
          mark={mark}
          item={route.item}
          held={held}
          running={snapshot.saving > 0 ? undefined : snapshot.running}
          listing={listing}
          onListing={setListing}
        />
      )}
      {!mark && alike && <SideBySide key={alike.join()} ids={alike} />}
      {!mark && !alike && !isFresh && (
        <Overview gradebook={snapshot.gradebook} listing={listing} onListing={setListing} />
      )}
      {dialog === "keys" && <KeyList onClose={() => setDialog(undefined)} />}
      {dialog === "find" && <FindStudent onClose={() => setDialog(undefined)} />}
    </>
  );
}

export function App({ store }: { store: ClassStore }): ReactElement {
  const snapshot = useSyncExternalStore(store.subscribe, store.snapshot);
  const { view, connectionError } = snapshot;
  const session = useMemo(() => view && new PageSession(store, view), [store, view]);
  if (!session)
    return (
      <main className="empty" role={connectionError ? "alert" : undefined}>
        {connectionError ?? "Loading\u2026"}
      </main>
    );
  return (
    <SessionContext value={session}>
      <Screens snapshot={snapshot} />
    </SessionContext>
  );
}
