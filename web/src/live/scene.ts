import type { Block, Column } from "../answers";
import { el, freshContext } from "../dom";
import { circle, label, strokeClearly } from "../map/drawing";
import { Viewport } from "../map/viewport";
import { clamp } from "../words";
import { drawAnimal, drawPlayer } from "./creatures";
import type { Animal, Frame, Happening, Opening } from "./messages";
import { Terrain } from "./terrain";

const CUT_SCALE = 12;
const CRY_MILLISECONDS = 1200;
const CRIES = ["sound", "attack", "smash", "bash", "wake"];
const DROPS: Record<string, number | undefined> = { drizzle: 40, rain: 160, storm: 320 };

/** Draws a frame from above, and in a cut from west to east through whoever is followed. */
export class Scene {
  readonly above = el("canvas", { id: "live-above", tabIndex: 0, role: "application" });
  readonly cut = el("canvas", { id: "live-cut", role: "img", "aria-label": "The ground, cut from west to east" });
  readonly terrain: Terrain;
  zoom = 4.3;
  isUnderground = false;
  selected?: string;
  /** For a tap that is on no animal. */
  onGround?: (at: Column, isSprinting: boolean) => void;
  private frame?: Frame;
  private centre: Block = { x: 0, y: 0, z: 0 };
  private cries: { happening: Happening; since: number }[] = [];
  private readonly yaws = new Map<string, number>();

  constructor(private readonly opening: Opening) {
    this.terrain = new Terrain(opening.materials);
  }

  get viewport(): Viewport {
    const { clientWidth: width, clientHeight: height } = this.above;
    const scale = 2 ** this.zoom;
    const [west, north] = [this.centre.x - width / 2 / scale, this.centre.z - height / 2 / scale];
    return new Viewport(west, north, this.zoom, width, height);
  }

  zoomBy(levels: number): void {
    this.zoom = clamp(this.zoom + levels, 2, 6.5);
  }

  take(frame: Frame): void {
    const { bounds } = this.opening;
    if (!this.frame && bounds) {
      const fits = (pixels: number, axis: "x" | "z") => pixels / (bounds.high[axis] - bounds.low[axis] + 3);
      this.zoom = clamp(
        Math.log2(Math.min(fits(this.above.clientWidth, "x"), fits(this.above.clientHeight, "z"))),
        4.3,
        5.3,
      );
    }
    for (const chunk of frame.chunks) this.terrain.take(chunk);
    for (const [index, { id, x, z }] of frame.players.entries()) {
      const before = this.frame?.players[index];
      if (before && (before.x !== x || before.z !== z)) {
        this.yaws.set(id, (Math.atan2(before.x - x, z - before.z) * 180) / Math.PI);
      }
    }
    const since = performance.now();
    const fresh = frame.events.filter(({ event }) => CRIES.includes(event)).map((happening) => ({ happening, since }));
    this.cries = [...this.cries, ...fresh].slice(-12);
    this.frame = frame;
    const [player] = frame.players;
    if (player && !bounds) this.terrain.forgetFarFrom(player.x, player.z);
  }

  animalNear(at: Column): Animal | undefined {
    const away = ({ x, z }: Column) => Math.hypot(x - at.x, z - at.z);
    const reach = Math.max(1, 16 / 2 ** this.zoom);
    return this.frame?.animals.filter((animal) => away(animal) < reach).sort((a, b) => away(a) - away(b))[0];
  }

  draw(): void {
    const { frame } = this;
    if (!frame) return;
    const chosen = frame.animals.find(({ id }) => id === this.selected);
    const followed = chosen ?? (this.opening.bounds ? frame.animals[0] : undefined) ?? frame.players[0] ?? this.centre;
    this.centre = this.opening.bounds ? this.centreInBounds(followed) : (frame.players[0] ?? this.centre);
    this.drawAbove(frame, followed);
    this.drawCut(frame, followed);
  }

  /** A scenario's world stays still along an axis on which all of it fits. */
  private centreInBounds(followed: Block): Block {
    const { low = followed, high = followed } = this.opening.bounds ?? {};
    const along = (axis: "x" | "z", pixels: number) => {
      const half = Math.min(pixels / 2 ** this.zoom, high[axis] + 1 - low[axis]) / 2;
      return clamp(followed[axis], low[axis] + half, high[axis] + 1 - half);
    };
    return { x: along("x", this.above.clientWidth), y: followed.y, z: along("z", this.above.clientHeight) };
  }

  private drawAbove(frame: Frame, followed: Block): void {
    const { viewport } = this;
    const context = freshContext(this.above, viewport.width, viewport.height);
    context.imageSmoothingEnabled = false;
    for (const { x, z, picture } of this.terrain.pictures(this.isUnderground)) {
      if (!viewport.holds({ x, z }, 16 * viewport.scale)) continue;
      context.drawImage(picture, ...viewport.box({ west: x, north: z, side: 16 }));
    }
    if (!this.isUnderground) drawSky(context, viewport, frame);
    context.fillStyle = "#fff3";
    context.fillRect(0, Math.round(viewport.top(Math.floor(followed.z) + 0.5)), viewport.width, 1);

    const drawAt = ({ x, z }: Column, opacity: number, draw: () => void) => {
      context.save();
      context.translate(viewport.left(x), viewport.top(z));
      context.scale(Math.max(12, viewport.scale), Math.max(12, viewport.scale));
      context.globalAlpha = opacity;
      draw();
      context.restore();
    };
    for (const { x, z } of frame.carcasses) label(context, "✕", viewport.left(x + 0.5), viewport.top(z + 0.5));
    for (const animal of frame.animals.filter((one) => viewport.holds(one, 40))) {
      const colour = this.opening.species[animal.species] ?? "#ccc";
      const opacity = animal.underground === this.isUnderground ? 1 : 0.45;
      drawAt(animal, opacity, () => drawAnimal(context, animal, colour, frame.tick));
      const [left, top] = [viewport.left(animal.x), viewport.top(animal.z)];
      const radius = Math.max(14, 1.35 * viewport.scale);
      if (animal.pose.startsWith("sleeping")) label(context, "z z", left + radius / 2, top - radius / 2);
      if (animal.id !== this.selected) continue;
      circle(context, left, top, radius);
      strokeClearly(context, "#ffe14d", 2);
      label(context, animal.action.replaceAll("_", " "), left, top + radius + 11);
    }
    for (const player of frame.players) {
      drawAt(player, 1, () => drawPlayer(context, player, this.yaws.get(player.id) ?? 0));
    }
    for (const { happening, since } of this.cries) {
      const age = (performance.now() - since) / CRY_MILLISECONDS;
      const text = `${(happening.event === "sound" ? happening.detail : happening.event) ?? ""}!`;
      if (age < 1) label(context, text, viewport.left(happening.x + 0.5), viewport.top(happening.z) - 14 - 22 * age);
    }
  }

  private drawCut(frame: Frame, followed: Block): void {
    const { clientWidth: width, clientHeight: height } = this.cut;
    const context = freshContext(this.cut, width, height);
    const z = Math.floor(followed.z);
    const middle = Math.abs(followed.x - this.centre.x) * CUT_SCALE < width / 2 - 20 ? this.centre.x : followed.x;
    const left = (x: number) => Math.round(width / 2 + (x - middle) * CUT_SCALE);
    const top = (y: number) => Math.round(height * 0.45 - (y - followed.y) * CUT_SCALE);
    const [across, up] = [Math.ceil(width / 2 / CUT_SCALE) + 1, Math.ceil(height / CUT_SCALE)];
    for (let x = Math.floor(middle) - across; x <= middle + across; ++x) {
      for (let y = Math.floor(followed.y) - up; y <= followed.y + up; ++y) {
        const material = this.terrain.materialAt(x, y, z);
        if (!material || material.name === "unloaded") continue;
        context.fillStyle = material.colour;
        context.fillRect(left(x), top(y + 1), CUT_SCALE, CUT_SCALE);
      }
    }
    const drawBody = (at: Block, colour: string, long: number, tall: number) => {
      if (Math.abs(at.z - followed.z) > 2.5) return;
      context.beginPath();
      context.roundRect(left(at.x - long / 2), top(at.y + tall), long * CUT_SCALE, tall * CUT_SCALE, 3);
      Object.assign(context, { fillStyle: colour, strokeStyle: "#000", lineWidth: 1 }).fill();
      context.stroke();
    };
    for (const animal of frame.animals) {
      drawBody(
        animal,
        animal.id === this.selected ? "#ffe14d" : (this.opening.species[animal.species] ?? ""),
        1.2,
        0.8,
      );
    }
    for (const player of frame.players) drawBody(player, "#2f6bff", 0.7, 1.8);
    label(context, `cut at z ${z}`, 8, 12, "left");
  }
}

/** Night, which stays light enough to see by, and what falls. */
function drawSky(context: CanvasRenderingContext2D, { width, height }: Viewport, { date, tick }: Frame): void {
  const night = clamp((Math.abs(date.hour - 12) - 5) / 2.5, 0, 1);
  const drops = DROPS[date.sky] ?? 0;
  context.fillStyle = `rgb(12 18 56 / ${0.42 * night + drops / 2000})`;
  context.fillRect(0, 0, width, height);
  context.fillStyle = date.snowing ? "#fff" : "#cfe4ffb0";
  for (let drop = 1; drop <= drops; ++drop) {
    const left = ((drop * 0.618034) % 1) * width;
    const top = ((drop * drop * 0.137 + tick * (date.snowing ? 0.004 : 0.03)) % 1) * height;
    context.fillRect(left, top, date.snowing ? 3 : 1, date.snowing ? 3 : 11);
  }
}
