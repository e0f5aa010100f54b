import { cleanName, MAX_NAME_LENGTH } from "@simplecity/engine";
import { type FormEvent, type ReactElement, useState } from "react";
import { Dialog } from "../ui/Dialog.tsx";
import styles from "./RenameDialog.module.css";

export function RenameDialog({
  name,
  onRename,
  onClose,
}: {
  name: string;
  onRename(name: string): void;
  onClose(): void;
}): ReactElement {
  const [typed, setTyped] = useState(name);
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    onRename(cleanName(typed));
    onClose();
  };
  return (
    <Dialog title="Rename this city" onClose={onClose}>
      <form className={`row ${styles.rename}`} onSubmit={submit}>
        <input
          data-first
          aria-label="The city's name"
          value={typed}
          maxLength={MAX_NAME_LENGTH}
          onChange={({ target }) => setTyped(target.value)}
        />
        <button type="submit" className="primary" disabled={cleanName(typed) === ""}>
          Rename
        </button>
      </form>
    </Dialog>
  );
}
