"use client";
import "./base.css";
import type { ReactElement } from "react";
import { Crash } from "../ui/Crash.tsx";

/** Shown when the root layout itself throws. */
export default function GlobalError({ reset }: { reset(): void }): ReactElement {
  return (
    <html lang="en">
      <body>
        <Crash reset={reset} />
      </body>
    </html>
  );
}
