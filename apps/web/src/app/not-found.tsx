import type { ReactElement } from "react";
import { Notice } from "../ui/Notice.tsx";

export default function NotFound(): ReactElement {
  return (
    <Notice
      title="Nothing is built here"
      problem="If this was a shared city, it has been deleted, or its link was cut short."
    />
  );
}
