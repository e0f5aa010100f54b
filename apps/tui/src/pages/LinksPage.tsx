import { timeAgo } from "@simplecity/common/phrases";
import { type ReactElement, useState } from "react";
import { Menu } from "../components/Menu.tsx";
import { useApp } from "../context.ts";
import { DeleteLinkDialog, LinkDialog } from "../share/LinkDialog.tsx";
import { isKey, useInput } from "../use-input.ts";

/** The links that this player has made. */
export function LinksPage(): ReactElement {
  const { links, showDialog, goHome } = useApp();
  const [list, setList] = useState(() => links.list());
  const [index, setIndex] = useState(0);
  const refresh = (): void => setList(links.list());
  useInput((input) => {
    const chosen = list[index];
    if (input === "Escape" || isKey(input, "q")) goHome();
    else if (chosen && (isKey(input, "x") || input === "Delete"))
      showDialog(<DeleteLinkDialog sent={chosen} onDeleted={refresh} />);
  });
  const items = list.map((sent) => ({
    label: sent.title,
    detail: timeAgo(Date.now() - sent.sentAt),
    about: sent.url,
    choose: () => showDialog(<LinkDialog sent={sent} onDeleted={refresh} />),
  }));
  return (
    <Menu
      subtitle="my links"
      items={[...items, { heading: "", label: "Back", choose: goHome }]}
      index={index}
      onIndex={setIndex}
      hints={[
        { key: "x", name: "Delete" },
        { key: "Escape", name: "Back" },
      ]}
    />
  );
}
