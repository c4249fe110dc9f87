import { contextOf, el } from "../dom";

export enum Quality {
  coarse,
  quick,
  fine,
}

export const OUTSIDE = 255;

/** Tiles are painted here in turn, since fresh memory for each takes longer than the painting. */
let scratch: ImageData | undefined;

/** The server gives each pixel's biome along with its colour, so highlighting and counting need no request. */
export class Tile {
  readonly side: number;
  private readonly canvas: HTMLCanvasElement;
  private paintedFor?: ReadonlySet<number>;

  /** Each pixel is four bytes: red, green, blue and biome. */
  constructor(
    private readonly bytes: Uint8ClampedArray,
    readonly quality: Quality,
  ) {
    this.side = Math.sqrt(bytes.length / 4);
    this.canvas = el("canvas", { width: this.side, height: this.side });
  }

  /** At a place given in parts of the tile's side. */
  biomeAt(across: number, down: number): number {
    return this.bytes[4 * (Math.floor(down * this.side) * this.side + Math.floor(across * this.side)) + 3] ?? OUTSIDE;
  }

  /** With all but the highlighted biomes dimmed, if there are any. */
  picture(highlighted: ReadonlySet<number>): HTMLCanvasElement {
    if (this.paintedFor === highlighted) return this.canvas;
    this.paintedFor = highlighted;
    const image = (scratch = scratch?.width === this.side ? scratch : new ImageData(this.side, this.side));
    const bytes = image.data;
    bytes.set(this.bytes);
    if (highlighted.size > 0) dimOthers(bytes, highlighted);
    makeOpaque(bytes);
    contextOf(this.canvas).putImageData(image, 0, 0);
    return this.canvas;
  }
}

function makeOpaque(bytes: Uint8ClampedArray): void {
  for (let at = 3; at < bytes.length; at += 4) bytes[at] = bytes[at] === OUTSIDE ? 0 : 255;
}

/** To a dark grey that keeps the lie of the land. */
function dimOthers(bytes: Uint8ClampedArray, highlighted: ReadonlySet<number>): void {
  const isLit = Uint8Array.from({ length: 256 }, (_, biome) => Number(highlighted.has(biome)));
  for (let at = 0; at < bytes.length; at += 4) {
    if (isLit[bytes[at + 3] ?? OUTSIDE]) continue;
    const grey = ((bytes[at] ?? 0) + 2 * (bytes[at + 1] ?? 0) + (bytes[at + 2] ?? 0)) >> 4;
    bytes[at] = grey + 16;
    bytes[at + 1] = grey + 18;
    bytes[at + 2] = grey + 22;
  }
}
