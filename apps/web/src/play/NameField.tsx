import { cleanName, MAX_NAME_LENGTH } from "@simplecity/engine";
import { type KeyboardEvent, type ReactElement, useState } from "react";
import type { Autosave } from "../storage/autosave.ts";
import topBarStyles from "./TopBar.module.css";

/**
 * The name is saved as it is typed, so leaving the page cannot lose it. Esc, or a blank name, restores the old one.
 */
export function NameField({ autosave }: { autosave: Autosave }): ReactElement {
  const [edit, setEdit] = useState<{ before: string; typed: string }>();
  const before = edit?.before ?? autosave.name;
  const press = ({ key, nativeEvent, currentTarget }: KeyboardEvent<HTMLInputElement>): void => {
    if (nativeEvent.isComposing) return;
    if (key === "Escape") autosave.rename(before);
    if (key === "Escape" || key === "Enter") currentTarget.blur();
  };
  return (
    <input
      className={topBarStyles.name}
      aria-label="The city's name"
      value={edit?.typed ?? autosave.name}
      maxLength={MAX_NAME_LENGTH}
      enterKeyHint="done"
      onChange={({ target }) => {
        setEdit({ before, typed: target.value });
        autosave.rename(cleanName(target.value) || before);
      }}
      onKeyDown={press}
      onBlur={() => setEdit(undefined)}
    />
  );
}
