import Link from "next/link";
import type { ReactElement } from "react";
import { HAS_SERVICE } from "../site.ts";
import styles from "./Tabs.module.css";

export function Tabs({
  label,
  here,
  tabs,
}: {
  label: string;
  here: string;
  tabs: readonly (readonly [name: string, href: string])[];
}): ReactElement {
  return (
    <nav className={styles.tabs} aria-label={label}>
      {tabs.map(([name, href]) => (
        <Link key={href} href={href} prefetch={false} aria-current={name === here ? "page" : undefined}>
          {name}
        </Link>
      ))}
    </nav>
  );
}

const PAGES = [
  ["Play", "/"],
  ["Islands", "/islands"],
  ["Puzzles", "/puzzles"],
] as const;

const SERVICE_PAGES = [
  ["Gallery", "/gallery"],
  ["Leaderboards", "/leaderboard"],
] as const;

export function SiteTabs({ here }: { here: (typeof PAGES | typeof SERVICE_PAGES)[number][0] }): ReactElement {
  return <Tabs label="Site" here={here} tabs={HAS_SERVICE ? [...PAGES, ...SERVICE_PAGES] : PAGES} />;
}
