import type { Damage } from "@simplecity/common/damage";
import type { ReactElement } from "react";
import { Dialog } from "./Dialog.tsx";
import { download } from "./files.tsx";

export default function DamageDialog({
  damages,
  onClose,
}: {
  damages: readonly Damage[];
  onClose(): void;
}): ReactElement {
  return (
    <Dialog title="Something saved could not be read" onClose={onClose}>
      {damages.map(({ message, place, text = "" }) => (
        <section key={place}>
          <p>{message}, in this browser's storage.</p>
          <p>
            <button type="button" onClick={() => download({ name: `${place}.txt`, text })}>
              Save a copy
            </button>
          </p>
        </section>
      ))}
      <p>The game goes on without it. If you have a backup file, importing it brings back what it holds.</p>
    </Dialog>
  );
}
