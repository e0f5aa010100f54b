"use client";
import { ok, type Result } from "@simplecity/common/result";
import { type ReactElement, Suspense, useCallback, useLayoutEffect, useState } from "react";
import type { Opening } from "../storage/opening.ts";
import { replaceAddress } from "../ui/address.ts";
import { Notice } from "../ui/Notice.tsx";
import { useAddress } from "../ui/use-address.ts";
import { IslandScreen } from "./IslandScreen.tsx";
import { type OpenIsland, openAddress, openCity } from "./opening.ts";

const WAITING = <Notice title="Sailing to the island…" />;

function Islands({ city }: { city?: Opening }): ReactElement {
  const address = useAddress();
  const [shown, setShown] = useState<{ opened: Result<OpenIsland>; key: number }>();
  const show = useCallback(
    (opened: Result<OpenIsland>) => setShown((last) => ({ opened, key: (last?.key ?? 0) + 1 })),
    [],
  );
  const open = useCallback(
    (route: string) => {
      const opened = openAddress(route);
      // A reload must not deal yet another island.
      if (opened.ok && new URL(route, location.href).searchParams.has("new"))
        replaceAddress(`/island?seed=${opened.value.attempt.island.seed}`);
      show(opened);
    },
    [show],
  );
  useLayoutEffect(() => {
    if (city) show(ok(openCity(city)));
  }, [city, show]);
  useLayoutEffect(() => {
    if (address && !city) open(address);
  }, [address, city, open]);

  if (!shown) return WAITING;
  const { opened, key } = shown;
  if (!opened.ok)
    return (
      <Notice title="This island did not open" problem={opened.error} back={["Back to the games", "/"]} />
    );
  const { attempt } = opened.value;
  return (
    <IslandScreen
      key={key}
      {...opened.value}
      onAgain={() => show(ok({ attempt: attempt.again(), warnings: [] }))}
      onNew={() => open("/island?new")}
    />
  );
}

/** Plays the island that the address names, or `city` if the play page hands one over. */
export function IslandPage({ city }: { city?: Opening }): ReactElement {
  return (
    <Suspense fallback={WAITING}>
      <Islands city={city} />
    </Suspense>
  );
}
