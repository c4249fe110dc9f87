// The End's middle, and a fight in it, from above.
import type { Block } from "../answers";
import { circle, dot, label, strokeClearly } from "../map/drawing";
import type { Viewport } from "../map/viewport";

export type Pillar = [x: number, z: number, radius: number, height: number, caged: boolean];
type Triple = [x: number, y: number, z: number];

export interface Frame extends Block {
  tick: number;
  yaw: number;
  phase: string;
  health: number;
  /** The pillars whose crystals stand. */
  crystals: number[];
  healer: number | null;
  player: Triple | null;
}

export interface Fight {
  won: boolean;
  ticks: number;
  note: string;
  pillars: Pillar[];
  nodes: Triple[];
  edges: [number, number][];
  timeline: { tick: number; event: string; text: string }[];
  flight: Frame[];
}

const TRAIL_FRAMES = 120;
// Half of the dragon, in blocks, with its head toward -z. The other half is its mirror.
const dragonHalf = new Path2D("M0-8 .9-7 .6-5 .6-3 1.3-2 5-4.5 10-1.5 7.5-.5 6 1.5 4 .8 1.3 2.5 .6 5 0 10z");

export function drawPillars(context: CanvasRenderingContext2D, viewport: Viewport, pillars: Pillar[], frame?: Frame) {
  for (const [index, [x, z, radius, height, isCaged]] of pillars.entries()) {
    const [left, top] = [viewport.left(x + 0.5), viewport.top(z + 0.5)];
    dot(context, left, top, (radius + 0.5) * viewport.scale, "#1b1230");
    if (frame?.crystals.includes(index) ?? true) dot(context, left, top, Math.max(1, 1.4 * viewport.scale), "#ff7ae6");
    context.strokeStyle = "#c9c9d4";
    const cage = 2.3 * viewport.scale;
    if (isCaged) context.strokeRect(left - cage, top - cage, 2 * cage, 2 * cage);
    if (viewport.scale > 2.5) label(context, `y ${height}`, left, top + (radius + 0.5) * viewport.scale + 9);
  }
  dot(context, viewport.left(0.5), viewport.top(0.5), 3.5 * viewport.scale, "#4a4a52");
}

export function drawGraph(context: CanvasRenderingContext2D, viewport: Viewport, { nodes, edges }: Fight): void {
  context.beginPath();
  for (const [from, to] of edges) {
    const [a, b] = [nodes[from], nodes[to]];
    if (!a || !b) continue;
    context.moveTo(viewport.left(a[0]), viewport.top(a[2]));
    context.lineTo(viewport.left(b[0]), viewport.top(b[2]));
  }
  context.strokeStyle = "#0003";
  context.stroke();
  for (const [x, , z] of nodes) dot(context, viewport.left(x), viewport.top(z), 2, "#fff");
}

export function drawFighters(context: CanvasRenderingContext2D, viewport: Viewport, fight: Fight, index: number): void {
  const frame = fight.flight[index];
  if (!frame) return;
  const [left, top] = [viewport.left(frame.x), viewport.top(frame.z)];
  context.lineJoin = "round";
  context.beginPath();
  for (const { x, z } of fight.flight.slice(Math.max(0, index - TRAIL_FRAMES), index + 1)) {
    context.lineTo(viewport.left(x), viewport.top(z));
  }
  strokeClearly(context, "#b777ff", 2);

  const healer = fight.pillars[frame.healer ?? -1];
  if (healer) {
    context.beginPath();
    context.moveTo(left, top);
    context.lineTo(viewport.left(healer[0] + 0.5), viewport.top(healer[1] + 0.5));
    strokeClearly(context, "#ffd0f5", 1.5);
  }
  context.save();
  context.translate(left, top);
  // The dragon, alone among the game's creatures, faces north at a yaw of 0.
  context.rotate((frame.yaw * Math.PI) / 180);
  const size = Math.max(1.6, viewport.scale);
  context.scale(size, size);
  Object.assign(context, { fillStyle: "#15101c", strokeStyle: "#e9d4ff", lineWidth: 2.5 / size });
  for (const paint of ["stroke", "stroke", "fill", "fill"] as const) {
    context[paint](dragonHalf);
    context.scale(-1, 1);
  }
  context.restore();

  if (!frame.player) return;
  circle(context, viewport.left(frame.player[0]), viewport.top(frame.player[2]), 4);
  strokeClearly(context, "#19d3f5", 4);
  label(context, "player", viewport.left(frame.player[0]), viewport.top(frame.player[2]) + 16);
}
