// Checks an output in a worker. The worker is started only once there is output to check.
import { fail, ok, type Result } from "@simplecity/common/result";
import { useEffect, useRef, useState } from "react";
import type { CheckRequest, OutputCheck } from "./output-check.ts";

const PAUSE_MS = 200;
const TIME_LIMIT_MS = 60_000;

/** Returns undefined until the worker has answered this particular request. */
export function useOutputCheck(request: CheckRequest | undefined): Result<OutputCheck> | undefined {
  const idle = useRef<Worker>(undefined);
  const [answer, setAnswer] = useState<{ request: CheckRequest; check: Result<OutputCheck> }>();
  useEffect(() => () => idle.current?.terminate(), []);
  useEffect(() => {
    if (!request) return;
    let busy: Worker | undefined;
    const settle = (check: Result<OutputCheck>): void => {
      clearTimeout(timer);
      if (check.ok) idle.current = busy;
      else busy?.terminate();
      busy = undefined;
      setAnswer({ request, check });
    };
    let timer = setTimeout(() => {
      busy = idle.current ?? new Worker(new URL("./worker/main.ts", import.meta.url), { type: "module" });
      idle.current = undefined;
      busy.onmessage = ({ data }: MessageEvent<OutputCheck>) => settle(ok(data));
      busy.onerror = () => settle(fail("The check could not run. Reload the page to try again."));
      busy.postMessage(request);
      timer = setTimeout(() => settle(fail("The check took too long. Try a shorter run.")), TIME_LIMIT_MS);
    }, PAUSE_MS);
    return () => {
      clearTimeout(timer);
      busy?.terminate();
    };
  }, [request]);
  return answer?.request === request ? answer?.check : undefined;
}
