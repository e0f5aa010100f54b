"use client";
import Link from "next/link";
import { type MouseEvent, type ReactElement, useEffect, useState } from "react";
import type { StoredCity } from "../storage/records.ts";
import styles from "./Notice.module.css";

/** The city in the address, or else the one played last. */
async function lastCity(): Promise<StoredCity | undefined> {
  const { cities } = await (await import("../storage/save-store.ts")).listCities();
  const id = new URLSearchParams(location.search).get("city");
  return cities.find((city) => city.id === id) ?? cities[0];
}

/** Takes the place of a page that threw. It does not reload, which would lose a city that is only in memory. */
export function Crash({ reset }: { reset(): void }): ReactElement {
  const [city, setCity] = useState<StoredCity>();
  const [problem, setProblem] = useState<string>();
  useEffect(() => void lastCity().then(setCity, () => undefined), []);
  // Following a link to the current page would do nothing, so reset the error instead.
  const resetIfHere = (event: MouseEvent<HTMLAnchorElement>): void => {
    if (event.currentTarget.pathname !== location.pathname) return;
    event.preventDefault();
    history.replaceState(null, "", event.currentTarget.href);
    reset();
  };
  const download = async (id: string): Promise<void> => {
    const done = await (await import("../storage/opening.ts")).downloadCity(id);
    setProblem(done.ok ? undefined : done.error);
  };
  return (
    <main className={styles.notice}>
      <h1>Something went wrong</h1>
      <p role="alert">
        {problem ?? `This page stopped working.${city ? ` ${city.name} is still here.` : ""}`}
      </p>
      <div className="row">
        {city && (
          <>
            <Link
              href={`/play?city=${city.id}`}
              className="button primary"
              prefetch={false}
              onClick={resetIfHere}
            >
              Back to my city
            </Link>
            <button type="button" onClick={() => download(city.id)}>
              Download it
            </button>
          </>
        )}
        <Link href="/" className={city ? "button" : "button primary"} prefetch={false} onClick={resetIfHere}>
          My cities
        </Link>
      </div>
    </main>
  );
}
