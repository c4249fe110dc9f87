import type { Column } from "../answers";
import { button, facts, swatch } from "../controls";
import { el } from "../dom";
import { circle, dot, label, strokeClearly } from "../map/drawing";
import type { Viewport } from "../map/viewport";
import type { Overlay, Target } from "../map/world_map";
import type { Page } from "../page";
import { clamp, counted, titleOf } from "../words";
import type { Series } from "./chart";

export interface Group extends Column {
  species: string;
  role: string;
  biome: string;
  territory: number;
  members: { age: string }[];
}

export interface Area extends Column {
  radius: number;
}

export interface Survey {
  area: Area;
  species: (Series & { role: string })[];
  groups: Group[];
}

/** More territories than this on screen would hide each other. */
const MOST_TERRITORIES = 150;

/** The groups of a survey on the map, with their territories. */
export class Groups implements Overlay {
  survey?: Survey;
  readonly hidden = new Set<string>();

  constructor(
    private readonly page: Page,
    private readonly watch: (at: Column) => void,
  ) {}

  draw(context: CanvasRenderingContext2D, viewport: Viewport): void {
    if (!this.survey || this.page.store.view.tab !== "wildlife") return;
    const { area } = this.survey;
    circle(context, viewport.left(area.x), viewport.top(area.z), area.radius * viewport.scale);
    context.setLineDash([8, 6]);
    strokeClearly(context, "#fff", 1.5);
    context.setLineDash([]);

    const groups = this.inView(viewport);
    const predators = groups.filter(({ role }) => role === "predator");
    for (const { x, z, territory, species } of groups.length <= MOST_TERRITORIES ? groups : predators) {
      circle(context, viewport.left(x), viewport.top(z), territory * viewport.scale);
      context.fillStyle = `${this.colourOf(species)}20`;
      context.fill();
      Object.assign(context, { strokeStyle: this.colourOf(species), lineWidth: 1.5 }).stroke();
    }
    for (const group of groups) {
      const [left, top] = [viewport.left(group.x), viewport.top(group.z)];
      const radius = clamp(Math.sqrt(group.members.length) + 4 + viewport.zoom, 2.5, 9);
      dot(context, left, top, radius, this.colourOf(group.species));
      if (viewport.zoom >= -0.5) label(context, `${titleOf(group.species)} ${group.members.length}`, left, top + 17);
    }
  }

  pick(at: Column, viewport: Viewport): Target | undefined {
    const away = ({ x, z }: Column) => Math.hypot(x - at.x, z - at.z) * viewport.scale;
    const near = this.inView(viewport).filter((group) => away(group) < 9);
    const [group] = near.sort((a, b) => away(a) - away(b));
    return group && { name: titleOf(group.species), open: () => this.describe(group) };
  }

  private describe(group: Group): void {
    const ages = (age: string) => group.members.filter((member) => member.age === age).length;
    this.page.details.show(
      group,
      el("h2", {}, swatch(this.colourOf(group.species)), titleOf(group.species)),
      facts([
        ["Position", `${group.x}, ${group.z}`],
        ["Biome", titleOf(group.biome)],
        ["Territory", `${counted(group.territory, "block")} around`],
        ["Adults", String(ages("adult"))],
        ["Juveniles", String(ages("juvenile"))],
        ["Babies", String(ages("baby"))],
      ]),
      button("Watch the animals here", () => this.watch(group)),
    );
  }

  private colourOf(species: string): string {
    return this.survey?.species.find(({ name }) => name === species)?.colour ?? "#ffffff";
  }

  private inView(viewport: Viewport): Group[] {
    if (!this.survey || this.page.store.view.tab !== "wildlife") return [];
    return this.survey.groups.filter(
      (group) => !this.hidden.has(group.species) && viewport.holds(group, group.territory * viewport.scale),
    );
  }
}
