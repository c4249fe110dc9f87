import { contextOf, el } from "../dom";

export enum Quality {
  coarse,
  quick,
  fine,
}

export const OUTSIDE = 255;

/** The server gives each pixel's biome along with its colour, so highlighting and counting need no request. */
export class Tile {
  readonly side: number;
  private readonly canvas: HTMLCanvasElement;
  private paintedFor?: ReadonlySet<number>;

  /** Each pixel is red, green, blue and biome from its lowest byte up. */
  constructor(
    private readonly pixels: Uint32Array,
    readonly quality: Quality,
  ) {
    this.side = Math.sqrt(pixels.length);
    this.canvas = el("canvas", { width: this.side, height: this.side });
  }

  /** At a place given in parts of the tile's side. */
  biomeAt(across: number, down: number): number {
    return (this.pixels[Math.floor(down * this.side) * this.side + Math.floor(across * this.side)] ?? -1) >>> 24;
  }

  /** With all but the highlighted biomes dimmed, if there are any. */
  picture(highlighted: ReadonlySet<number>): HTMLCanvasElement {
    if (this.paintedFor === highlighted) return this.canvas;
    this.paintedFor = highlighted;
    const isDimmed = Uint8Array.from({ length: 256 }, (_, biome) =>
      Number(highlighted.size && !highlighted.has(biome)),
    );
    const image = new ImageData(this.side, this.side);
    const out = new Uint32Array(image.data.buffer);
    const { pixels } = this;
    for (let index = 0; index < pixels.length; ++index) {
      const pixel = pixels[index] ?? 0;
      const biome = pixel >>> 24;
      if (biome !== OUTSIDE) out[index] = 0xff000000 | (isDimmed[biome] ? dimmed(pixel) : pixel);
    }
    contextOf(this.canvas).putImageData(image, 0, 0);
    return this.canvas;
  }
}

/** A dark grey that keeps the lie of the land. */
function dimmed(pixel: number): number {
  const brightness = (pixel & 255) + 2 * ((pixel >> 8) & 255) + ((pixel >> 16) & 255);
  return 0x161210 + 0x010101 * (brightness >> 4);
}
