import { Box, type BoxProps } from "ink";
import type { ReactElement, ReactNode } from "react";

/** Rows from the top down. What does not fit is cut off, where a plain `Box` would squeeze it. */
export function Column({ children, ...props }: BoxProps & { children: ReactNode }): ReactElement {
  return (
    <Box flexDirection="column" overflowY="hidden" {...props}>
      <Box flexDirection="column" flexShrink={0}>
        {children}
      </Box>
    </Box>
  );
}

/** A horizontal line that fills the remaining width. */
export function Divider(): ReactElement {
  const top = { borderBottom: false, borderLeft: false, borderRight: false };
  return <Box flexGrow={1} borderStyle="single" borderDimColor {...top} />;
}
