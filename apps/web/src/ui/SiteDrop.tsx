"use client";
// Importing it here puts it in the layout's bundle. Otherwise the page and each error page would download a copy.
import "next/link";
import { useRouter } from "next/navigation";
import { type ReactElement, useCallback, useState } from "react";
import type { Imported } from "../storage/importing.ts";
import { useSiteDrop } from "./drop.ts";
import { FileReport } from "./FileReport.tsx";

const OFFLINE = "The site could not be reached, so nothing was opened. Try again when you are online.";

/** Opens files dropped on any page. The engine is fetched only then. */
export function SiteDrop(): ReactElement | undefined {
  const router = useRouter();
  const [report, setReport] = useState<Imported>();
  const load = useCallback(
    async (files: File[]) => {
      const code = await Promise.all([
        import("../storage/importing.ts"),
        import("../storage/opening.ts"),
      ]).catch(() => undefined);
      if (!code) return setReport({ notes: [], problems: [OFFLINE] });
      const [{ importFiles }, { handOver }] = code;
      const imported = await importFiles(files);
      setReport(imported.opening ? undefined : imported);
      if (imported.opening) router.push(handOver(imported.opening));
    },
    [router],
  );
  useSiteDrop(load);
  return report && <FileReport report={report} onClose={() => setReport(undefined)} />;
}
