import { X } from "lucide-react";
import { type ReactElement, type ReactNode, useEffect, useRef } from "react";

export function Dialog({
  title,
  onClose,
  children,
}: {
  title: string;
  onClose(): void;
  children: ReactNode;
}): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    dialog.current?.showModal();
    // On a phone, focusing a field would cover the dialog with a keyboard.
    if (matchMedia("(hover: hover)").matches)
      dialog.current?.querySelector<HTMLInputElement>("[data-first]")?.select();
  }, []);
  return (
    <dialog ref={dialog} onClose={onClose} aria-label={title}>
      <header>
        <h2>{title}</h2>
        <button type="button" className="icon" aria-label="Close" onClick={() => dialog.current?.close()}>
          <X />
        </button>
      </header>
      {children}
    </dialog>
  );
}
