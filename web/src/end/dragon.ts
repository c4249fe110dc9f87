import { ask, Latest } from "../api";
import { button, facts, field, labelledSelect, slider } from "../controls";
import { el, fill } from "../dom";
import { icon } from "../icons";
import { Urgency } from "../map/loader";
import type { Page } from "../page";
import type { Panel } from "../panels/tabs";
import { WORLD_KEYS } from "../view";
import { clock, titleOf } from "../words";
import { drawFighters, drawGraph, drawPillars, type Fight, type Pillar } from "./arena";

const TICKS_A_FRAME = 2;
const PLAYERS = { fighter: "Sword and bow", beds: "Beds", idle: "Stands still", none: "Nobody" };
const FULL_HEALTH = 200;
const seconds = (tick: number) => clock(tick / 20);

/** Plays a simulated fight back. */
class Playback {
  readonly element: HTMLElement;
  fight?: Fight;
  private position = 0;
  private frame = 0;
  private readonly toggle = el("button", { type: "button", className: "round", onclick: () => this.play(!this.frame) });
  private readonly scrubber = slider(0, 1, (index) => this.seek(index));
  private readonly speed = labelledSelect(["1", "4", "16"].map((times) => [times, `${times}×`]));
  private readonly health = el("meter", { max: FULL_HEALTH, "aria-label": "The dragon’s health" });
  private readonly state = el("div", { id: "dragon-state" });
  private readonly log = el("ol", { className: "log", "aria-label": "What has happened" });
  private readonly note = el("p", "hint");

  constructor(private readonly redraw: () => void) {
    this.speed.ariaLabel = "Speed";
    this.scrubber.ariaLabel = "Time";
    const controls = el("div", "transport", this.toggle, this.scrubber, this.speed);
    this.element = el("div", { className: "stack", hidden: true }, controls, this.health, this.state, this.log);
    this.element.append(this.note);
  }

  get index(): number {
    return Math.floor(this.position);
  }

  load(fight?: Fight): void {
    this.fight = fight;
    this.element.hidden = !fight;
    this.note.textContent = fight?.note ?? "";
    this.scrubber.max = String(this.last);
    this.seek(0);
    this.play(fight !== undefined);
  }

  play(isPlaying: boolean): void {
    cancelAnimationFrame(this.frame);
    this.frame = 0;
    fill(this.toggle, icon(isPlaying ? "pause" : "play"));
    this.toggle.ariaLabel = isPlaying ? "Pause" : "Play";
    if (!isPlaying) return;
    if (this.index === this.last) this.seek(0);
    let then = performance.now();
    const advance = () => {
      const now = performance.now();
      const ticks = (Math.min(now - then, 250) / 50) * Number(this.speed.value);
      then = now;
      this.frame = requestAnimationFrame(advance);
      const next = Math.min(this.last, this.position + ticks / TICKS_A_FRAME);
      if (Math.floor(next) === this.index) this.position = next;
      else this.seek(next);
      if (this.index === this.last) this.play(false);
    };
    this.frame = requestAnimationFrame(advance);
  }

  private get last(): number {
    return (this.fight?.flight.length ?? 1) - 1;
  }

  private seek(position: number): void {
    this.position = position;
    this.redraw();
    const frame = this.fight?.flight[this.index];
    if (!this.fight || !frame) return;
    const { ticks, won, timeline } = this.fight;
    this.scrubber.value = String(this.index);
    this.health.value = frame.health;
    const rows = facts([
      ["Time", `${seconds(frame.tick)} of ${seconds(ticks)}`],
      ["Phase", titleOf(frame.phase)],
      ["Health", String(Math.ceil(frame.health))],
      ["Crystals", String(frame.crystals.length)],
      ["Position", [frame.x, frame.y, frame.z].map(Math.floor).join(", ")],
      ["Outcome", this.index === this.last && (won ? "The dragon is slain" : "The dragon lives")],
    ]);
    fill(this.state, rows);
    const recent = timeline.filter(({ tick, event }) => tick <= frame.tick && event !== "path").slice(-7);
    fill(this.log, ...recent.reverse().map(({ tick, text }) => el("li", {}, el("time", {}, seconds(tick)), text)));
  }
}

export function dragonPanel({ store, map }: Page): Panel {
  const playback = new Playback(map.redraw);
  const player = labelledSelect(Object.entries(PLAYERS));
  const crystals = el("input", { type: "number", min: "0", max: "10", value: "10" });
  const dice = el("input", { value: "1", autocomplete: "off" });
  const latest = new Latest();
  const start = () => {
    store.change({ dim: "end", y: null });
    map.fit(
      [
        { x: -85, z: -85 },
        { x: 85, z: 85 },
      ],
      3,
    );
    const order = { player: player.value, crystals: crystals.valueAsNumber, dice: dice.value, every: TICKS_A_FRAME };
    latest.start(async (signal) => playback.load(await ask<Fight>("dragon", { ...store.world, ...order }, signal)));
  };

  let pillars: Pillar[] | undefined;
  store.watch(WORLD_KEYS, () => {
    pillars = undefined;
    latest.stop();
    playback.load();
  });
  store.watch(["tab"], () => playback.play(false));
  map.add({
    needs(viewport) {
      if (pillars || store.view.dim !== "end" || viewport.zoom < -2) return [];
      const load = async (signal: AbortSignal) => {
        const { seed } = store.view;
        const answer = await ask<{ pillars: Pillar[] }>("end", store.world, signal);
        if (seed === store.view.seed) pillars = answer.pillars;
      };
      return [{ key: `pillars ${store.view.seed}`, urgency: Urgency.marks, load }];
    },
    draw(context, viewport) {
      if (!pillars || store.view.dim !== "end" || viewport.zoom < -2) return;
      const fight = store.view.tab === "dragon" ? playback.fight : undefined;
      if (fight) drawGraph(context, viewport, fight);
      drawPillars(context, viewport, pillars, fight?.flight[playback.index]);
      if (fight) drawFighters(context, viewport, fight, playback.index);
    },
  });

  return {
    name: "dragon",
    label: "Dragon",
    title: "The dragon’s fight",
    content: [
      field("Player", player),
      el("div", "pairs", field("Crystals left", crystals), field("Dice", dice)),
      button("Simulate a fight", start, "primary"),
      playback.element,
    ],
  };
}
