import { findGame, grouped, timeAgo } from "@simplecity/engine";
import { Trash2 } from "lucide-react";
import Link from "next/link";
import { type ReactElement, useCallback, useEffect, useState } from "react";
import { deleteCity, listCities, type Shelved, storageTrouble } from "../storage/shelf.ts";

export function MyCities(): ReactElement | null {
  const [cities, setCities] = useState<Shelved[] | string>([]);
  const refresh = useCallback(() => {
    listCities().then(setCities, (error) =>
      setCities(
        `${storageTrouble(error)}. You can play, and save to files, but cities will not be kept here.`,
      ),
    );
  }, []);
  useEffect(refresh, [refresh]);
  if (cities.length === 0) return null;
  return (
    <section>
      <h2>My cities</h2>
      {typeof cities === "string" ? (
        <p role="alert" className="chip bad">
          {cities}
        </p>
      ) : (
        <ul className="cities">
          {cities.map(({ id, name, game, turn, savedAt }) => (
            <li key={id} className="card">
              <Link href={`/play?city=${id}`} prefetch={false}>
                <b>{name}</b>
                <span>
                  {findGame(game)?.title}, {findGame(game)?.turnName.toLowerCase()} {grouped(turn)} ·{" "}
                  {timeAgo(Date.now() - savedAt)}
                </span>
              </Link>
              <button
                type="button"
                className="icon"
                aria-label={`Delete ${name}`}
                onClick={() =>
                  confirm(`Delete ${name} for good?`) && void deleteCity(id).then(refresh, refresh)
                }
              >
                <Trash2 />
              </button>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
