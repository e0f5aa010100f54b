"use client";
import { lazy, type ReactElement, Suspense, useSyncExternalStore } from "react";
import { damageLog } from "../storage/damage.ts";

const DamageDialog = lazy(() => import("./DamageDialog.tsx"));

/** Names the damaged records that any page meets. Its dialog is fetched only then. */
export function DamageNotice(): ReactElement | undefined {
  const damages = useSyncExternalStore(damageLog.subscribe, damageLog.list, damageLog.list);
  if (damages.length === 0) return undefined;
  return (
    <Suspense>
      <DamageDialog damages={damages} onClose={() => damageLog.dismiss(damages.length)} />
    </Suspense>
  );
}
