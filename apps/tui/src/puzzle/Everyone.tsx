import { grouped } from "@simplecity/common/numbers";
import type { Result } from "@simplecity/common/result";
import { type Placement, starsText } from "@simplecity/engine/puzzles";
import type { Standing } from "@simplecity/sharing/contract";
import { standingText } from "@simplecity/sharing/results";
import { Text } from "ink";
import { type ReactElement, useEffect, useState } from "react";
import { useApp } from "../context.ts";
import { inked } from "../draw/theme.ts";
import { serverIn } from "../share/server.ts";

/** Hands a daily's answer in to the player's own server, and shows how everyone did. */
export function Everyone({
  date,
  placements,
}: {
  date: string;
  placements: readonly Placement[];
}): ReactElement {
  const { results, server } = useApp();
  const [standing, setStanding] = useState<Result<Standing>>();
  useEffect(() => {
    const address = serverIn(server);
    if (address.ok) void results.handIn(address.value, date, placements).then(setStanding);
    else setStanding(address);
  }, [results, server, date, placements]);
  if (!standing) return <Text dimColor>Asking how everyone did…</Text>;
  if (!standing.ok)
    return <Text {...inked("warning")}>Everyone's results are not to be had just now. {standing.error}</Text>;
  const counts = standing.value.stars.map((players, stars) => `${starsText(stars)} ${grouped(players)}`);
  return <Text>{`${standingText(standing.value)}\n${counts.reverse().join("   ")}`}</Text>;
}
