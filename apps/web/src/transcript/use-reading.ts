// Asks the worker, which is started only once there is something to read.
import { fail, ok, type Result } from "@simplecity/engine";
import { useEffect, useRef, useState } from "react";
import type { Question, Reading } from "./reading.ts";

const PAUSE_MS = 200;
const TIME_LIMIT_MS = 60_000;

/** Undefined until the answer to this very question has come. */
export function useReading(question: Question | undefined): Result<Reading> | undefined {
  const idle = useRef<Worker>(undefined);
  const [answer, setAnswer] = useState<{ question: Question; reading: Result<Reading> }>();
  useEffect(() => () => idle.current?.terminate(), []);
  useEffect(() => {
    if (!question) return;
    let busy: Worker | undefined;
    const settle = (reading: Result<Reading>): void => {
      clearTimeout(timer);
      if (reading.ok) idle.current = busy;
      else busy?.terminate();
      busy = undefined;
      setAnswer({ question, reading });
    };
    let timer = setTimeout(() => {
      busy = idle.current ?? new Worker(new URL("./worker/main.ts", import.meta.url), { type: "module" });
      idle.current = undefined;
      busy.onmessage = ({ data }: MessageEvent<Reading>) => settle(ok(data));
      busy.onerror = () => settle(fail("The check could not run. Reload the page to try again."));
      busy.postMessage(question);
      timer = setTimeout(() => settle(fail("The check took too long. Try a shorter run.")), TIME_LIMIT_MS);
    }, PAUSE_MS);
    return () => {
      clearTimeout(timer);
      busy?.terminate();
    };
  }, [question]);
  return answer?.question === question ? answer?.reading : undefined;
}
