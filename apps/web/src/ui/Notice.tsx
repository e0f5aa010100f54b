import Link from "next/link";
import type { ReactElement } from "react";
import styles from "./Notice.module.css";

/** A page with a single message. Without a `problem`, it is a loading screen. */
export function Notice({
  title,
  problem,
  back = ["Back to my cities", "/"],
}: {
  title: string;
  problem?: string;
  back?: [name: string, href: string];
}): ReactElement {
  return (
    <main className={styles.notice}>
      <h1>{title}</h1>
      {problem && <p role="alert">{problem}</p>}
      {problem && (
        <Link href={back[1]} className="button primary" prefetch={false}>
          {back[0]}
        </Link>
      )}
    </main>
  );
}
