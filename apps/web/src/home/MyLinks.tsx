import type { Sent } from "@simplecity/sharing/client";
import Link from "next/link";
import { type ReactElement, useEffect, useState } from "react";
import { CopyButton } from "../share/CopyButton.tsx";
import { DeleteButton } from "../share/DeleteButton.tsx";
import { listLinks } from "../storage/links.ts";

export function MyLinks(): ReactElement | null {
  const [links, setLinks] = useState<Sent[]>([]);
  const [complaint, setComplaint] = useState<string>();
  useEffect(() => setLinks(listLinks()), []);
  if (links.length === 0) return null;
  const deleted = (trouble?: string): void => {
    setComplaint(trouble);
    setLinks(listLinks());
  };
  return (
    <section aria-label="My links">
      <h2>My links</h2>
      {complaint && (
        <p role="alert" className="chip bad">
          {complaint}
        </p>
      )}
      <ul className="cities">
        {links.map((sent) => (
          <li key={sent.id} className="card">
            <Link href={`/s/${sent.id}`} prefetch={false}>
              <b>{sent.title}</b>
              <span>Shared {new Date(sent.sentAt).toLocaleDateString()}</span>
            </Link>
            <CopyButton text={sent.url} className="icon" />
            <DeleteButton sent={sent} className="icon" onDone={deleted} />
          </li>
        ))}
      </ul>
    </section>
  );
}
