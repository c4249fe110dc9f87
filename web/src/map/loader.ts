import { Refusal } from "../api";
import { reportError } from "../notices";

/** What comes first. The map counts as filled when only `sharp` work is left. */
export enum Urgency {
  coarse,
  ground,
  marks,
  sharp,
}

export interface Need {
  key: string;
  urgency: Urgency;
  load(signal: AbortSignal): Promise<void>;
}

// A browser opens six connections to a server; the others are left for hovering and for streams.
const MOST_AT_ONCE = 4;
const SECONDS_TO_RETRY = { refused: 60, lost: 3 };

/** Fetches what the view needs, and calls off what it no longer does. */
export class Loader {
  private needs: Need[] = [];
  private readonly running = new Map<string, AbortController>();
  private readonly failed = new Set<string>();

  constructor(private readonly onChange: () => void) {}

  /** The most urgent thing that is still missing. */
  get urgency(): Urgency | undefined {
    return this.needs[0]?.urgency;
  }

  want(needs: Need[]): void {
    this.needs = needs.sort((a, b) => a.urgency - b.urgency);
    const keys = new Set(needs.map((need) => need.key));
    for (const [key, controller] of this.running) {
      if (keys.has(key)) continue;
      controller.abort();
      this.running.delete(key);
    }
    this.startMore();
  }

  private startMore(): void {
    const waiting = this.needs.filter((need) => !this.failed.has(need.key));
    for (const need of waiting) {
      if (this.running.size === MOST_AT_ONCE) return;
      // Sharpening must not take the processors from what is still missing.
      if (need.urgency === Urgency.sharp && waiting[0]?.urgency !== Urgency.sharp) return;
      if (!this.running.has(need.key)) void this.run(need);
    }
  }

  private async run(need: Need): Promise<void> {
    const controller = new AbortController();
    this.running.set(need.key, controller);
    try {
      await need.load(controller.signal);
      this.needs = this.needs.filter(({ key }) => key !== need.key);
    } catch (error) {
      if (!controller.signal.aborted) this.putOff(need.key, error);
    }
    if (this.running.get(need.key) === controller) this.running.delete(need.key);
    this.startMore();
    this.onChange();
  }

  private putOff(key: string, error: unknown): void {
    reportError(error);
    this.failed.add(key);
    const retry = () => {
      this.failed.delete(key);
      this.startMore();
    };
    setTimeout(retry, 1000 * SECONDS_TO_RETRY[error instanceof Refusal ? "refused" : "lost"]);
  }
}
