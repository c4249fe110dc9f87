import type { Column } from "../answers";
import { WORLD_EDGE } from "../view";

/** One of the squares of a grid over the world. */
export interface Square {
  column: number;
  row: number;
  west: number;
  north: number;
  side: number;
}

/** The part of the world that is on screen. */
export class Viewport {
  /** Pixels a block. */
  readonly scale: number;
  readonly east: number;
  readonly south: number;

  constructor(
    readonly west: number,
    readonly north: number,
    readonly zoom: number,
    readonly width: number,
    readonly height: number,
  ) {
    this.scale = 2 ** zoom;
    this.east = west + width / this.scale;
    this.south = north + height / this.scale;
  }

  left(x: number): number {
    return (x - this.west) * this.scale;
  }

  top(z: number): number {
    return (z - this.north) * this.scale;
  }

  holds({ x, z }: Column, marginPixels = 0): boolean {
    const margin = marginPixels / this.scale;
    return x >= this.west - margin && x <= this.east + margin && z >= this.north - margin && z <= this.south + margin;
  }

  /** Those in view that reach `least` blocks into the world, from the middle outward. */
  squares(side: number, least = 1): Square[] {
    const range = (low: number, high: number) => {
      const first = Math.floor(Math.max(low, least - WORLD_EDGE) / side);
      const end = Math.ceil(Math.min(high, WORLD_EDGE - least) / side);
      return Array.from({ length: Math.max(0, end - first) }, (_, index) => first + index);
    };
    const squares = range(this.north, this.south).flatMap((row) =>
      range(this.west, this.east).map((column) => ({ column, row, west: column * side, north: row * side, side })),
    );
    const offCentre = ({ west, north }: Square) =>
      Math.hypot(2 * west + side - this.west - this.east, 2 * north + side - this.north - this.south);
    return squares.sort((a, b) => offCentre(a) - offCentre(b));
  }

  /** A square's left, top, width and height on whole pixels, so that neighbours meet without a seam. */
  box({ west, north, side }: Pick<Square, "west" | "north" | "side">): [number, number, number, number] {
    const [left, top] = [Math.round(this.left(west)), Math.round(this.top(north))];
    return [left, top, Math.round(this.left(west + side)) - left, Math.round(this.top(north + side)) - top];
  }
}
