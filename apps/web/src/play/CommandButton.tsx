import type { CommandId, Controller, Screen } from "@simplecity/engine";
import type { ReactElement, ReactNode } from "react";

export interface ControllerProps {
  screen: Screen;
  controller: Controller;
}

/** The button for one of the controller's commands. Given an icon and no class, it shows only the icon. */
export function CommandButton({
  id,
  screen,
  controller,
  className = "icon",
  children,
}: ControllerProps & { id: CommandId; className?: string; children?: ReactNode }): ReactElement {
  const { name, key, about, enabled } = screen.commands[id];
  return (
    <button
      type="button"
      className={className}
      disabled={!enabled}
      aria-label={name}
      title={`${about} (${key})`}
      onClick={() => controller.command(id)}
    >
      {children}
      {className !== "icon" && <span>{name}</span>}
    </button>
  );
}
