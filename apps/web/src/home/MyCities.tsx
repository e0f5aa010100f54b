import { grouped } from "@simplecity/common/numbers";
import { timeAgo } from "@simplecity/common/phrases";
import { findGame } from "@simplecity/engine";
import { Download, Pencil, Trash2 } from "lucide-react";
import Link from "next/link";
import { type ReactElement, useCallback, useEffect, useState } from "react";
import { storageTrouble } from "../storage/connection.ts";
import { downloadCity } from "../storage/opening.ts";
import { isPersistent } from "../storage/persistence.ts";
import type { StoredCity } from "../storage/records.ts";
import { type CityList, deleteCity, listCities, renameCity } from "../storage/save-store.ts";
import styles from "./cities.module.css";
import { RenameDialog } from "./RenameDialog.tsx";

export function MyCities(): ReactElement | null {
  const [{ cities, trouble }, setList] = useState<CityList>({ cities: [] });
  const [mayBeCleared, setMayBeCleared] = useState(false);
  const [renaming, setRenaming] = useState<StoredCity>();
  const [problem, setProblem] = useState<string>();
  const refresh = useCallback(() => void listCities().then(setList), []);
  useEffect(() => {
    refresh();
    void isPersistent().then((is) => setMayBeCleared(!is));
    // The cities may have been played in another tab while this one was hidden.
    const stop = new AbortController();
    document.addEventListener("visibilitychange", refresh, stop);
    window.addEventListener("storage", refresh, stop);
    return () => stop.abort();
  }, [refresh]);
  if (cities.length === 0 && !trouble) return null;

  const change = (work: Promise<void>, failure: string): void =>
    void work
      .then(
        () => setProblem(undefined),
        (error) => setProblem(`${storageTrouble(error)}, so ${failure}.`),
      )
      .then(refresh);
  const advice = cities.some(({ isPending }) => isPending)
    ? "Download each city marked Not saved before you close this tab."
    : "You can play, and save to files, but cities will not be kept here.";
  return (
    <section className={styles.myCities}>
      <h2>My cities</h2>
      {(problem || trouble) && (
        <p role="alert" className="chip bad">
          {problem ?? `${trouble}. ${advice}`}
        </p>
      )}
      <ul className={styles.cities}>
        {cities.map((city) => {
          const { id, name, turn, savedAt, isPending } = city;
          const game = findGame(city.game);
          return (
            <li key={id} className="card">
              <Link href={`/play?city=${id}`} prefetch={false}>
                <b>{name}</b>
                <span>
                  {game?.title}, {game?.turnName.toLowerCase()} {grouped(turn)} ·{" "}
                  {isPending && trouble ? (
                    <strong className="bad">Not saved</strong>
                  ) : (
                    timeAgo(Date.now() - savedAt)
                  )}
                </span>
              </Link>
              <button
                type="button"
                className="icon"
                title="Rename"
                aria-label={`Rename ${name}`}
                onClick={() => setRenaming(city)}
              >
                <Pencil />
              </button>
              <button
                type="button"
                className="icon"
                title="Download"
                aria-label={`Download ${name}`}
                onClick={() => downloadCity(id).then((done) => setProblem(done.ok ? undefined : done.error))}
              >
                <Download />
              </button>
              <button
                type="button"
                className="icon"
                title="Delete"
                aria-label={`Delete ${name}`}
                onClick={() =>
                  confirm(`Delete ${name} for good?`) && change(deleteCity(id), `${name} was not deleted`)
                }
              >
                <Trash2 />
              </button>
            </li>
          );
        })}
      </ul>
      {mayBeCleared && !trouble && (
        <p className={styles.footnote}>
          These are kept only in this browser, which may clear them. Safari does after seven days without a
          visit. <a href="#backup">Back them up</a> to keep them for good.
        </p>
      )}
      {renaming && (
        <RenameDialog
          name={renaming.name}
          onRename={(name) => change(renameCity(renaming.id, name), `${renaming.name} was not renamed`)}
          onClose={() => setRenaming(undefined)}
        />
      )}
    </section>
  );
}
