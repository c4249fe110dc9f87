import type { Block } from "../answers";
import { el, fill } from "../dom";
import { titleOf } from "../words";
import type { Animal, Frame } from "./messages";

const MOST_LISTED = 14;
const NEEDS = ["hunger", "thirst", "sleep", "heat"];

export function nameOf({ name, species, age }: Animal): string {
  const kind = titleOf(age === "adult" ? species : `${age} ${species}`);
  return name && name !== species ? `${kind} “${name}”` : kind;
}

function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** One animal's needs and reason. It is updated in place, so that it keeps the focus. */
class Card {
  readonly element: HTMLElement;
  private readonly name = el("b");
  private readonly away = el("span", "remark");
  private readonly reason = el("span", "reason");
  private readonly meters = new Map<string, HTMLMeterElement>();

  constructor(id: string, onclick: () => void) {
    const gauges = ["health", ...NEEDS, "fear"].map((name) => {
      const limits = name === "health" ? { low: 30, high: 60, optimum: 100 } : { low: 50, high: 80, optimum: 0 };
      const meter = el("meter", { max: 100, ...limits, "aria-label": name });
      this.meters.set(name, meter);
      return el("span", {}, name, meter);
    });
    const parts = [el("span", "heading", this.name, this.away), this.reason, el("span", "gauges", ...gauges)];
    this.element = el("li", { "data-animal": id }, el("button", { type: "button", onclick }, ...parts));
  }

  show(animal: Animal, blocksAway: number | undefined, isSelected: boolean): void {
    setText(this.name, nameOf(animal));
    const where = [animal.underground && "underground", blocksAway !== undefined && `${Math.round(blocksAway)} away`];
    setText(this.away, where.filter(Boolean).join(", "));
    setText(this.reason, `${titleOf(animal.action)}, because ${animal.reason}`);
    const levels = { ...animal.needs, health: (100 * animal.health) / animal.full_health, fear: animal.fear };
    for (const [name, level] of Object.entries(levels)) this.meters.get(name)?.setAttribute("value", String(level));
    this.element.firstElementChild?.setAttribute("aria-current", String(isSelected));
  }
}

/** The nearest animals, and always the selected one. Boars and badgers come first. */
export class AnimalList {
  readonly element = el("ol", { className: "choices", "aria-label": "Animals" });
  private cards = new Map<string, Card>();

  constructor(private readonly onSelect: (id: string) => void) {}

  show({ animals, players: [player] }: Frame, selected: string | undefined): void {
    const away = (at: Block) => player && Math.hypot(at.x - player.x, at.y - player.y, at.z - player.z);
    const rank = (animal: Animal) =>
      animal.id === selected ? -1 : (away(animal) ?? 0) + (["boar", "badger"].includes(animal.species) ? 0 : 20);
    const listed = [...animals].sort((a, b) => rank(a) - rank(b)).slice(0, MOST_LISTED);
    const cards = new Map<string, Card>();
    // Those already there keep their order, so that a card stays under the pointer.
    for (const [id, card] of this.cards) {
      if (listed.some((animal) => animal.id === id)) cards.set(id, card);
      else card.element.remove();
    }
    if (cards.size === 0) fill(this.element);
    for (const animal of listed) {
      const card = cards.get(animal.id) ?? new Card(animal.id, () => this.onSelect(animal.id));
      if (!cards.has(animal.id)) this.element.append(card.element);
      cards.set(animal.id, card);
      card.show(animal, away(animal), animal.id === selected);
    }
    this.cards = cards;
  }

  reveal(id: string): void {
    this.cards.get(id)?.element.scrollIntoView({ block: "nearest" });
  }
}
