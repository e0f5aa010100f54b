"use client";
import { useRouter } from "next/navigation";
import { useEffect } from "react";

const shown = new Set<string>();

/** Reloads a list when Back restores it from a cache, because an entry may have been deleted since. */
export function Refresh({ rendering }: { rendering: string }): undefined {
  const router = useRouter();
  useEffect(() => {
    const onShow = ({ persisted }: PageTransitionEvent): void => void (persisted && router.refresh());
    if (shown.has(rendering)) router.refresh();
    shown.add(rendering);
    window.addEventListener("pageshow", onShow);
    return () => window.removeEventListener("pageshow", onShow);
  }, [rendering, router]);
}
