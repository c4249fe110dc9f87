// Animals and players from above. The context's unit is a block, and its origin is the creature's feet.
import { FULL_TURN } from "../map/drawing";
import type { Animal, Player } from "./messages";

const COATS: Record<string, string | undefined> = { boar: "#5b4030", badger: "#8b8d92" };
const LENGTHS: Record<string, number | undefined> = {
  ...{ boar: 1.25, badger: 1, bear: 1.5, horse: 1.5, cattle: 1.5, deer: 1.2, llama: 1.2, dolphin: 1.3 },
  ...{ rabbit: 0.6, chicken: 0.6, parrot: 0.5, cat: 0.7, fox: 0.8, cod: 0.55, salmon: 0.6, tropical_fish: 0.45 },
};
const GROWTH: Record<string, number | undefined> = { juvenile: 0.75, baby: 0.55 };
const MOVING = ["walking", "running", "swimming", "digging", "fighting"];

function oval(context: CanvasRenderingContext2D, colour: string, x: number, y: number, wide: number, long: number) {
  context.beginPath();
  context.ellipse(x, y, wide, long, 0, 0, FULL_TURN);
  context.fillStyle = colour;
  context.fill();
}

function line(context: CanvasRenderingContext2D, colour: string, width: number, ...points: [number, number][]): void {
  context.beginPath();
  for (const point of points) context.lineTo(...point);
  Object.assign(context, { strokeStyle: colour, lineWidth: width, lineCap: "round" }).stroke();
}

function drawHead(context: CanvasRenderingContext2D, animal: Animal, coat: string): void {
  const isBadger = animal.species === "badger";
  oval(context, isBadger ? "#f4f4f0" : coat, 0, 0, 0.22, 0.27);
  Object.assign(context, { strokeStyle: "#000a", lineWidth: 0.04 }).stroke();
  for (const side of [-1, 1]) {
    if (isBadger) line(context, "#16161a", 0.09, [side * 0.13, -0.16], [side * 0.06, 0.2]);
    else oval(context, "#0008", side * 0.19, -0.13, 0.07, 0.08);
    if (animal.species === "boar" && animal.age === "adult") {
      line(context, "#fffbe8", 0.06, [side * 0.13, 0.17], [side * 0.23, 0.27], [side * 0.2, 0.4]);
    }
  }
  if (animal.species === "boar") oval(context, "#c58f86", 0, 0.26, 0.1, 0.07);
  if (animal.carrying) oval(context, "#ffc83d", 0, 0.42, 0.13, 0.13);
}

/** It faces +y before it is turned. `beat` swings the legs. */
export function drawAnimal(context: CanvasRenderingContext2D, animal: Animal, colour: string, beat: number): void {
  const coat = COATS[animal.species] ?? colour;
  const size = (LENGTHS[animal.species] ?? 1) * (GROWTH[animal.age] ?? 1) * 1.25;
  context.rotate((animal.yaw * Math.PI) / 180);
  context.scale(size, size);
  const isCurled = animal.pose === "sleeping_curled";
  const isOnSide = animal.pose === "sleeping_on_side" || animal.pose === "wallowing";

  const swing = MOVING.includes(animal.pose) ? Math.sin(beat * (animal.pose === "running" ? 1.5 : 0.8)) * 0.12 : 0;
  for (const [side, end] of isCurled
    ? []
    : ([
        [-1, -1],
        [-1, 1],
        [1, -1],
        [1, 1],
      ] as const)) {
    const y = end * 0.24 + side * (isOnSide ? 0.06 : end * swing);
    line(context, "#241c18", 0.11, [0, y], [isOnSide ? 0.5 : side * 0.29, y]);
  }
  if (animal.tail_straight) line(context, "#241c18", 0.07, [0, -0.4], [0, -0.85]);
  else if (!isCurled) line(context, "#241c18", 0.06, [0, -0.4], [0.05, -0.56], [0.13, -0.54]);
  oval(context, coat, 0, 0, isCurled ? 0.4 : 0.29, isCurled ? 0.4 : 0.48);
  Object.assign(context, { strokeStyle: "#fffa", lineWidth: 0.05 }).stroke();
  if (animal.muddy) for (const y of [-0.22, 0.12]) oval(context, "#2a1c10", y / 2, y, 0.17, 0.14);

  const isLow = animal.head_down || animal.pose === "eating" || animal.pose === "drinking";
  context.translate(isCurled ? 0.14 : 0, isCurled ? 0.16 : isLow ? 0.42 : 0.54);
  if (isCurled) context.rotate(1.9);
  drawHead(context, animal, coat);
}

export function drawPlayer(context: CanvasRenderingContext2D, player: Player, yaw: number): void {
  context.rotate((yaw * Math.PI) / 180);
  context.fillStyle = player.health > 0 ? "#2f6bff" : "#777";
  context.beginPath();
  context.roundRect(-0.55, -0.24, 1.1, 0.48, 0.2);
  context.fill();
  Object.assign(context, { strokeStyle: "#fff", lineWidth: 0.08 }).stroke();
  oval(context, "#f0c49b", 0, 0.12, 0.27, 0.27);
  oval(context, "#3d2a1c", 0, 0.02, 0.27, 0.24);
}
