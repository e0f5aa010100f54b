// Reports of stored records that could not be read, to show to the player.

export interface Damage {
  /** A few sentences: which record, what is wrong with it, and where it is now. */
  message: string;
  /** The file or key that holds it now. */
  place: string;
  /** What it held, if that could be read at all. */
  text?: string;
}

/** Holds each report until an app has shown it. */
export class DamageLog {
  private unseen: readonly Damage[] = [];
  private readonly listeners = new Set<() => void>();

  readonly list = (): readonly Damage[] => this.unseen;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  readonly add = (damage: Damage): void => this.set([...this.unseen, damage]);

  /** Drops the oldest reports, which the player has seen. */
  readonly dismiss = (count: number): void => this.set(this.unseen.slice(count));

  private set(unseen: readonly Damage[]): void {
    this.unseen = unseen;
    // Records are read during a React render, when listeners must not start another, so they are called later.
    void Promise.resolve().then(() => {
      for (const listener of this.listeners) listener();
    });
  }
}
