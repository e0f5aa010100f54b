import { useEffect, useState } from "react";
import type { ShownWork } from "../../review/report-file.ts";
import { messageOf } from "./backend.ts";
import { type PageSession, useSession } from "./session.ts";

export interface LoadedWork {
  work?: ShownWork;
  error?: string;
}

const MOST_KEPT = 12;

/** A cache of loaded submissions, by `result`, with the oldest first. */
const kept = new Map<string, { promise: Promise<ShownWork>; work?: ShownWork }>();

function load({ backend }: PageSession["store"], submission: string, result: string): Promise<ShownWork> {
  const entry = kept.get(result) ?? { promise: backend.work(submission, result) };
  kept.delete(result);
  kept.set(result, entry);
  for (const old of [...kept.keys()].slice(0, -MOST_KEPT)) kept.delete(old);
  entry.promise.then(
    (work) => Object.assign(entry, { work }),
    () => kept.delete(result),
  );
  return entry.promise;
}

/** While a submission's new result loads, its last one stays, so that the source does not flicker. */
export function useWork(submission: string | undefined): LoadedWork {
  const { store, view } = useSession();
  const result = submission === undefined ? undefined : view.submissions[submission]?.result;
  const [loaded, setLoaded] = useState<LoadedWork & { submission?: string }>({});
  useEffect(() => {
    if (submission === undefined || result === undefined) return undefined;
    let isWanted = true;
    load(store, submission, result).then(
      (work) => isWanted && setLoaded({ submission, work }),
      (error) => isWanted && setLoaded({ submission, error: messageOf(error) }),
    );
    return () => {
      isWanted = false;
    };
  }, [store, submission, result]);
  const work = result === undefined ? undefined : kept.get(result)?.work;
  return work ? { work } : loaded.submission === submission ? loaded : {};
}
