import { printable } from "@simplecity/common/escaping";
import { Box, Text } from "ink";
import { type ReactElement, useState } from "react";
import { KEY_STYLE } from "../draw/theme.ts";
import { useInput } from "../use-input.ts";

interface FieldProps {
  value: string;
  onChange(value: string): void;
  maxLength: number;
  /** Whether the initial value is only a suggestion, which typing replaces. */
  isSuggested?: boolean;
}

export function Field({ value, onChange, maxLength, isSuggested = true }: FieldProps): ReactElement {
  const [suggestion] = useState(isSuggested ? value : undefined);
  const [isEdited, setEdited] = useState(false);
  const isUntouched = !isEdited && value === suggestion;
  const change = (characters: string[]): void => {
    setEdited(true);
    onChange(characters.slice(0, maxLength).join(""));
  };
  const insert = (text: string): void => change([...(isUntouched ? "" : value), ...text]);
  useInput((input) => {
    if (input === "Backspace") change([...value].slice(0, -1));
    else if (input === "Ctrl-U") change([]);
    else if (typeof input === "string" && [...input].length === 1) insert(input);
    else if (typeof input !== "string" && input.action === "paste")
      insert(input.text.trim().replace(/[\r\n]+/g, " "));
  });
  return (
    <Box>
      <Box flexShrink={0}>
        <Text {...KEY_STYLE}>› </Text>
      </Box>
      <Text wrap="truncate-start">
        <Text underline={isUntouched}>{printable(value)}</Text>
        <Text inverse> </Text>
      </Text>
    </Box>
  );
}
