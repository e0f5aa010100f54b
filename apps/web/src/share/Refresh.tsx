"use client";
import { useRouter } from "next/navigation";
import { useEffect } from "react";

const shown = new Set<string>();

/** Reads a list again when Back brings an old rendering of it out of a cache: an entry may have been deleted since. */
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
