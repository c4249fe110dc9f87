import { el, fill, svg } from "../dom";
import { titleOf, withCommas } from "../words";

export interface Census {
  year: number;
  season: string;
  counts: Record<string, number>;
  prey: number;
  predators: number;
}

export interface Series {
  name: string;
  colour: string;
}

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [280, 170, 38, 8, 8, 20];

/** Each species' number, season by season. The scale is logarithmic, so that wolves show beside rabbits. */
export class PopulationChart {
  readonly element = el("figure", { className: "chart", hidden: true });

  show(censuses: Census[], years: number, series: Series[]): void {
    const last = censuses.at(-1);
    this.element.hidden = !last;
    if (!last) return;
    const most = Math.max(10, ...censuses.flatMap(({ counts }) => series.map(({ name }) => counts[name] ?? 0)));
    const decades = Math.ceil(Math.log10(most));
    const left = (seasons: number) => LEFT + ((WIDTH - LEFT - RIGHT) * seasons) / (4 * years);
    const top = (count: number) =>
      HEIGHT - BOTTOM - ((HEIGHT - TOP - BOTTOM) * Math.log10(Math.max(1, count))) / decades;

    const levels = Array.from({ length: decades + 1 }, (_, power) => 10 ** power).flatMap((count) => [
      svg("line", { x1: LEFT, x2: WIDTH - RIGHT, y1: top(count), y2: top(count) }),
      svg("text", { x: LEFT - 4, y: top(count) + 3, "text-anchor": "end" }, count > 1 ? withCommas(count) : "0–1"),
    ]);
    const times = [
      svg("text", { x: LEFT, y: HEIGHT - 5 }, "0"),
      svg("text", { x: WIDTH - RIGHT, y: HEIGHT - 5, "text-anchor": "end" }, `${years} years`),
    ];
    const lines = series.map(({ name, colour }) => {
      const points = censuses.map(({ counts }, at) => `${left(at).toFixed(1)},${top(counts[name] ?? 0).toFixed(1)}`);
      const title = svg("title", {}, `${titleOf(name)}: ${withCommas(last.counts[name] ?? 0)}`);
      return svg("polyline", { points: points.join(" "), stroke: colour, "data-species": name }, title);
    });
    const frame = { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": "Animals of each species over time" };
    const totals = `${withCommas(last.prey)} prey, ${withCommas(last.predators)} predators`;
    const caption = el("figcaption", "hint", `Year ${last.year}, ${last.season}: ${totals}`);
    fill(this.element, svg("svg", frame, ...levels, ...times, ...lines), caption);
  }
}
