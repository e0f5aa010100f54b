import type { Damage } from "@simplecity/common/damage";
import { counted } from "@simplecity/common/phrases";
import { Text } from "ink";
import type { ReactElement } from "react";
import { useInput } from "../use-input.ts";
import { Dialog } from "./dialogs.tsx";
import { KeyHints } from "./KeyHints.tsx";

/** As many messages as fit in the smallest window. */
const PAGE_SIZE = 2;

/** Names the stored records that could not be read. */
export function DamageNotice({
  damages,
  onSeen,
}: {
  damages: readonly Damage[];
  onSeen(count: number): void;
}): ReactElement {
  const more = damages.length - PAGE_SIZE;
  useInput((input) => {
    if (input === "Enter" || input === "Escape") onSeen(PAGE_SIZE);
  });
  return (
    <Dialog title="Something saved could not be read">
      {damages.slice(0, PAGE_SIZE).map(({ place, message }) => (
        <Text key={place}>{message}</Text>
      ))}
      <KeyHints
        hints={[{ key: "Enter", name: more > 0 ? counted(more, "more record") : "Go on without it" }]}
      />
    </Dialog>
  );
}
