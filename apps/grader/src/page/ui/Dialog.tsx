import { X } from "lucide-react";
import { type ReactElement, type ReactNode, useLayoutEffect, useRef } from "react";
import { createPortal } from "react-dom";

interface DialogProps {
  title: string;
  onClose(): void;
  children: ReactNode;
}

export function Dialog({ title, onClose, children }: DialogProps): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector("input")?.focus();
  }, []);
  // A portal keeps it from inheriting the role and style of the element that opens it.
  return createPortal(
    <dialog ref={dialog} onClose={onClose} aria-label={title}>
      <div className="title">
        <h2>{title}</h2>
        <button type="button" className="icon" aria-label="Close" onClick={() => dialog.current?.close()}>
          <X />
        </button>
      </div>
      {children}
    </dialog>,
    document.body,
  );
}
