import Link from "next/link";
import type { ReactElement } from "react";

/** A page with one thing to say. Without a `problem` it is a wait. */
export function Notice({ title, problem }: { title: string; problem?: string }): ReactElement {
  return (
    <main className="notice">
      <h1>{title}</h1>
      {problem && <p role="alert">{problem}</p>}
      {problem && (
        <Link href="/" className="button primary" prefetch={false}>
          Back to my cities
        </Link>
      )}
    </main>
  );
}
