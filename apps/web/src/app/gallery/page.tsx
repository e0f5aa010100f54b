import { findGame, GAMES } from "@simplecity/engine";
import { captionOf } from "@simplecity/sharing/wording";
import type { Metadata } from "next";
import Link from "next/link";
import type { ReactElement } from "react";
import { pageData, type Query, queryOf } from "../../server/page-data.ts";
import listsStyles from "../../share/lists.module.css";
import { Refresh } from "../../share/Refresh.tsx";
import { Thumbnail } from "../../share/Thumbnail.tsx";
import pageStyles from "../../ui/page.module.css";
import { SiteTabs, Tabs } from "../../ui/Tabs.tsx";
import styles from "./page.module.css";

export const metadata: Metadata = { title: "Gallery" };

export default async function Page(props: Query): Promise<ReactElement> {
  const query = await queryOf(props);
  const gallery = await pageData("gallery");
  const older =
    gallery.ok &&
    gallery.value.next &&
    new URLSearchParams({ ...Object.fromEntries(query), cursor: gallery.value.next });
  return (
    <main className={`${pageStyles.page} ${listsStyles.lists}`}>
      <Refresh rendering={crypto.randomUUID()} />
      <SiteTabs here="Gallery" />
      <header>
        <h1>Gallery</h1>
        <Tabs
          label="Games"
          here={findGame(query.get("game"))?.title ?? "All"}
          tabs={[
            ["All", "/gallery"],
            ...GAMES.map(({ id, title }) => [title, `/gallery?game=${id}`] as const),
          ]}
        />
      </header>
      {!gallery.ok ? (
        <p role="alert" className={`${listsStyles.empty} card`}>
          {gallery.error}
        </p>
      ) : gallery.value.saves.length === 0 ? (
        <p className={`${listsStyles.empty} card`}>
          No city is here yet. To show yours, press Share in a game and list it in the gallery.
        </p>
      ) : (
        <ul className={styles.gallery}>
          {gallery.value.saves.map((entry) => (
            <li key={entry.id}>
              <Link href={`/s/${entry.id}`} className="card" prefetch={false}>
                <Thumbnail id={entry.id} />
                <b dir="auto">{entry.title}</b>
                <span>{captionOf(entry).join(" · ")}</span>
              </Link>
            </li>
          ))}
        </ul>
      )}
      {older && (
        <footer>
          <Link href={`/gallery?${older}`} className="button card" prefetch={false}>
            Older cities
          </Link>
        </footer>
      )}
    </main>
  );
}
