import { type ComponentProps, type ReactElement, useEffect, useState } from "react";
import { HAS_SERVICE } from "../site.ts";
import { Dialog } from "../ui/Dialog.tsx";
import type { ShareDialog } from "./ShareDialog.tsx";

/** Downloads the Share dialog's JavaScript when the dialog is first opened. */
export function LazyShareDialog(props: ComponentProps<typeof ShareDialog>): ReactElement | undefined {
  const [code, setCode] = useState<{ ShareDialog?: typeof ShareDialog }>();
  useEffect(() => {
    const loading = HAS_SERVICE ? import("./ShareDialog.tsx") : import("./PackedShareDialog.tsx");
    loading.then(setCode, () => setCode({}));
  }, []);
  if (!code) return undefined;
  if (code.ShareDialog) return <code.ShareDialog {...props} />;
  return (
    <Dialog title="Share this city" onClose={props.onClose}>
      <p role="alert">
        Your city was not shared: the site could not be reached. Try again when you are online, or send it as
        a file.
      </p>
      <p>
        <button type="button" onClick={props.onSave}>
          Download it
        </button>
      </p>
    </Dialog>
  );
}
