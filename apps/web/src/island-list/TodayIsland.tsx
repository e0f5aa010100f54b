import { grouped } from "@simplecity/common/numbers";
import { counted } from "@simplecity/common/phrases";
import { dailyIsland, ISLAND_GAME as game, IslandAttempt, outcomeText } from "@simplecity/engine/islands";
import { Dices, Sailboat } from "lucide-react";
import Link from "next/link";
import type { ReactElement } from "react";
import { IslandPicture } from "../island/IslandPicture.tsx";
import { routeOf } from "../island/opening.ts";
import { today, useToday } from "../puzzle/use-today.ts";
import { islands } from "../storage/islands.ts";
import { useStorageChanges } from "../storage/use-storage-changes.ts";
import { IslandCard } from "./IslandCard.tsx";

/** Today's island as this player left it, with their streak. */
export function TodayIsland(): ReactElement {
  const date = useToday() ?? today();
  useStorageChanges();
  const island = dailyIsland(date);
  const view = IslandAttempt.open(island, islands).controller.screen();
  const { first } = islands.of(island.id) ?? {};
  const { streak } = islands.stats(date);
  const status = (
    <>
      <p>{first?.outcome ? <b>{outcomeText(first.outcome)}</b> : game.summary}</p>
      {streak > 0 && <p className="chip good">Streak: {counted(streak, "day")}</p>}
    </>
  );
  const buttons =
    view.stage === "over" ? (
      <>
        <Link href="/island?new" className="button large primary" prefetch={false}>
          <Dices /> New island
        </Link>
        <Link href={routeOf(island)} className="button large" prefetch={false}>
          Your result
        </Link>
      </>
    ) : (
      first && (
        <Link href={routeOf(island)} className="button large primary" prefetch={false}>
          <Sailboat /> Continue {first.outcome ? "your practice" : `round ${view.round}`}
        </Link>
      )
    );
  return (
    <IslandCard
      picture={<IslandPicture view={view} label={first ? "Your city on today's island" : "Today's island"} />}
      note={island.par === undefined ? undefined : `par ${grouped(island.par)}`}
      {...{ status, buttons }}
    />
  );
}
