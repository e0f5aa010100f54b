// Chooses from a program's menus so as to see each kind of output once, and then quits.
import type { Probe } from "../probes/probe.ts";
import type { MenuChoice, Purpose } from "./menu.ts";
import { withoutValues } from "./prompt.ts";
import type { ReplyScript } from "./script.ts";

export function purposeOf(choice: MenuChoice, script: ReplyScript): Purpose {
  return script.purposes.get(withoutValues(choice.label)) ?? choice.purpose;
}

export class MenuWalker {
  private readonly used = new Set<string>();
  /** The menu that each choice opened, if it opened another. */
  private readonly submenus = new Map<string, readonly MenuChoice[]>();
  private last?: { choice: MenuChoice; menu: readonly MenuChoice[] };
  private steps = 0;
  private hasStarted = false;

  constructor(
    private readonly probe: Probe,
    private readonly script: ReplyScript,
  ) {}

  /**
   * Returns undefined once there is nothing left to choose. `needsValidCorners` says that the program came back to
   * the menu after refusing some corners.
   */
  choose(menu: readonly MenuChoice[], needsValidCorners: boolean): MenuChoice | undefined {
    const { last } = this;
    const isOther = last && last.menu[0]?.label !== menu[0]?.label;
    if (isOther && !this.hasUsed(menu)) this.submenus.set(last.choice.label, menu);
    const choice =
      (needsValidCorners ? this.offered(menu, "area")[0] : undefined) ??
      this.firstLook(menu) ??
      this.unused(menu, "load") ??
      this.wanted(menu) ??
      menu.find(({ label }) => this.isUnfinished(this.submenus.get(label))) ??
      this.unused(menu, "last") ??
      this.offered(menu, "quit")[0];
    if (choice) this.take(choice, menu);
    return choice;
  }

  private take(choice: MenuChoice, menu: readonly MenuChoice[]): void {
    const purpose = purposeOf(choice, this.script);
    this.last = { choice, menu };
    this.used.add(choice.label);
    if (purpose === "step") this.steps++;
    // After a run or a step, the choices that show the region have something new to show, so they may be made
    // again.
    const looks: Purpose[] =
      purpose === "run" || purpose === "step"
        ? this.script.looksEachStep
          ? ["map", "show", "area"]
          : ["map"]
        : [];
    for (const { label } of this.offered(menu, ...looks)) this.used.delete(label);
  }

  private offered(menu: readonly MenuChoice[], ...purposes: Purpose[]): MenuChoice[] {
    return menu.filter((choice) => purposes.includes(purposeOf(choice, this.script)));
  }

  private unused(menu: readonly MenuChoice[], ...purposes: Purpose[]): MenuChoice | undefined {
    return this.offered(menu, ...purposes).find(({ label }) => !this.used.has(label));
  }

  private hasUsed(menu: readonly MenuChoice[]): boolean {
    return menu.some(({ label }) => this.used.has(label));
  }

  private isUnfinished(menu: readonly MenuChoice[] | undefined): boolean {
    return menu !== undefined && this.wanted(menu) !== undefined;
  }

  /** The choice that shows the region as it is before the first step. */
  private firstLook(menu: readonly MenuChoice[]): MenuChoice | undefined {
    if (!this.script.showsFirst || this.hasStarted || this.unused(menu, "load")) return undefined;
    const [map] = this.offered(menu, "map");
    this.hasStarted = map !== undefined;
    return map;
  }

  private wanted(menu: readonly MenuChoice[]): MenuChoice | undefined {
    const first = (purpose: Purpose): MenuChoice | undefined =>
      this.unused(this.offered(menu, purpose).slice(0, 1), purpose);
    // One step more than the limit shows whether the program keeps to it.
    const canStep = this.offered(menu, "run").length === 0 && this.steps <= this.probe.plan.timeLimit;
    const step = canStep ? this.offered(menu, "step")[0] : undefined;
    const look =
      this.unused(menu, "map", "show", "unknown") ?? (this.probe.wantsArea ? first("area") : undefined);
    return first("run") ?? (this.script.looksEachStep && this.steps > 0 ? (look ?? step) : (step ?? look));
  }
}
