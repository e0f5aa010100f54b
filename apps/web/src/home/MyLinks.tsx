import { timeAgo } from "@simplecity/common/phrases";
import type { Sent } from "@simplecity/sharing/client";
import Link from "next/link";
import { type ReactElement, useCallback, useEffect, useState } from "react";
import { CopyButton } from "../share/CopyButton.tsx";
import { DeleteButton } from "../share/DeleteButton.tsx";
import { useSettling } from "../share/use-settling.ts";
import { isOwnSite, links as kept } from "../storage/links.ts";
import styles from "./cities.module.css";

export function MyLinks(): ReactElement | null {
  const [links, setLinks] = useState<Sent[]>([]);
  const [outcome, setOutcome] = useState<{ problem?: string; news?: string }>();
  useEffect(() => {
    const read = (): void => setLinks(kept.list());
    read();
    window.addEventListener("storage", read);
    return () => window.removeEventListener("storage", read);
  }, []);
  useSettling(
    useCallback((news) => {
      setOutcome({ news });
      setLinks(kept.list());
    }, []),
  );
  if (links.length === 0 && !outcome) return null;
  const deleted = (problem?: string): void => {
    setOutcome({ problem });
    setLinks(kept.list());
  };
  return (
    <section aria-label="My links">
      <h2>My links</h2>
      {outcome && (
        <p role="alert" className={outcome.problem ? "chip bad" : "chip good"}>
          {outcome.problem ?? outcome.news ?? "The link is deleted."}
        </p>
      )}
      <ul className={styles.cities}>
        {links.map((sent) => (
          <li key={sent.id} className="card">
            <Link href={isOwnSite(sent) ? `/s/${sent.id}` : sent.url} prefetch={false}>
              <b>{sent.title}</b>
              <span>
                Shared {timeAgo(Date.now() - sent.sentAt)}
                {!isOwnSite(sent) && `, at ${new URL(sent.server).host}`}
              </span>
            </Link>
            <CopyButton text={sent.url} className="icon" />
            <DeleteButton sent={sent} className="icon" onDone={deleted} />
          </li>
        ))}
      </ul>
    </section>
  );
}
