"use client";
import { ok, type Result } from "@simplecity/common/result";
import { type ReactElement, Suspense, useCallback, useLayoutEffect, useState } from "react";
import { replaceAddress } from "../ui/address.ts";
import { Notice } from "../ui/Notice.tsx";
import { useAddress } from "../ui/use-address.ts";
import { useOtherLink } from "../ui/use-other-link.ts";
import { IslandScreen } from "./IslandScreen.tsx";
import { type OpenIsland, openAddress } from "./opening.ts";

const WAITING = <Notice title="Sailing to the island…" />;

function AddressedIsland(): ReactElement {
  const address = useAddress();
  const [shown, setShown] = useState<{ opened: Result<OpenIsland>; key: number }>();
  const show = useCallback(
    (opened: Result<OpenIsland>) => setShown((last) => ({ opened, key: (last?.key ?? 0) + 1 })),
    [],
  );
  const open = useCallback(() => {
    const query = new URLSearchParams(location.search);
    const opened = openAddress(query, location.hash);
    // A reload must not deal yet another island.
    if (opened.ok && query.has("new")) replaceAddress(`/island?seed=${opened.value.attempt.island.seed}`);
    show(opened);
  }, [show]);
  const isLeaving = useOtherLink(address ?? "", "island");
  useLayoutEffect(() => {
    if (address && !isLeaving) open();
  }, [address, isLeaving, open]);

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
      onOpen={(route) => {
        replaceAddress(route);
        open();
      }}
    />
  );
}

export function IslandPage(): ReactElement {
  return (
    <Suspense fallback={WAITING}>
      <AddressedIsland />
    </Suspense>
  );
}
