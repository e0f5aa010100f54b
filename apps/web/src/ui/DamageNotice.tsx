"use client";
import { lazy, type ReactElement, Suspense, useSyncExternalStore } from "react";
import { damageLog } from "../storage/damage.ts";

const DamageDialog = lazy(() => import("./DamageDialog.tsx"));

/** Reports damaged records on any page. The dialog's JavaScript is fetched only when there is one to report. */
export function DamageNotice(): ReactElement | undefined {
  const damages = useSyncExternalStore(damageLog.subscribe, damageLog.list, damageLog.list);
  if (damages.length === 0) return undefined;
  return (
    <Suspense>
      <DamageDialog damages={damages} onClose={() => damageLog.dismiss(damages.length)} />
    </Suspense>
  );
}
