import { contextOf, el } from "../dom";
import type { ChunkRuns, Opening } from "./messages";

type Rgb = [number, number, number];

interface Chunk {
  x: number;
  z: number;
  low: number;
  height: number;
  blocks: Uint8Array;
  pictures: Map<string, HTMLCanvasElement>;
}

/** How deep under the surface tunnels are looked for. */
const TUNNEL_DEPTH = 10;
/** The server sends a chunk again once it has been this far away. */
const KEPT_CHUNKS = 8;
const NOT_GROUND = ["air", "leaves", "wood", "plant", "fruit", "thicket", "fence", "chest", "unloaded"];

const SMALL = ["plant", "fruit", "wormy_soil"];
/** Along a block's side. */
const PIXELS = 4;

const mixed = (from: Rgb, to: Rgb, part: number) => from.map((one, at) => one + ((to[at] ?? 0) - one) * part) as Rgb;

/** The blocks that the server has sent, and how they look from above. */
export class Terrain {
  private readonly chunks = new Map<string, Chunk>();
  private readonly names: string[];
  private readonly colours: Rgb[];

  constructor(private readonly materials: Opening["materials"]) {
    this.names = materials.map(({ name }) => name);
    this.colours = materials.map(({ colour }) => [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16)) as Rgb);
  }

  take({ x, y, z, height, runs }: ChunkRuns): void {
    const blocks = new Uint8Array(256 * height);
    for (let index = 0, filled = 0; index < runs.length; index += 2) {
      blocks.fill(runs[index] ?? 0, filled, (filled += runs[index + 1] ?? 0));
    }
    this.chunks.set(`${x >> 4},${z >> 4}`, { x, z, low: y, height, blocks, pictures: new Map() });
    // Shading looks one block to the north and the west.
    for (const key of [`${(x >> 4) + 1},${z >> 4}`, `${x >> 4},${(z >> 4) + 1}`])
      this.chunks.get(key)?.pictures.clear();
  }

  forgetFarFrom(x: number, z: number): void {
    for (const [key, chunk] of this.chunks) {
      if (Math.max(Math.abs(chunk.x - x), Math.abs(chunk.z - z)) > 16 * KEPT_CHUNKS) this.chunks.delete(key);
    }
  }

  /** Nothing where no chunk has come. Below a chunk's blocks, the lowest goes on. */
  materialAt(x: number, y: number, z: number): Opening["materials"][number] | undefined {
    const column = this.column(x, z);
    return column && this.materials[column.blocks[Math.max(0, y - column.low)] ?? 0];
  }

  /** One for each chunk. */
  *pictures(isUnderground: boolean): Generator<{ x: number; z: number; picture: HTMLCanvasElement }> {
    for (const chunk of this.chunks.values()) {
      const key = String(isUnderground);
      const picture = chunk.pictures.get(key) ?? this.paint(chunk, isUnderground);
      chunk.pictures.set(key, picture);
      yield { x: chunk.x, z: chunk.z, picture };
    }
  }

  /** Stands around worms that lie in the surface. */
  private get grass(): Rgb {
    return this.colours[this.names.indexOf("grass")] ?? [0, 0, 0];
  }

  private column(x: number, z: number): { low: number; blocks: Uint8Array } | undefined {
    const chunk = this.chunks.get(`${x >> 4},${z >> 4}`);
    if (!chunk) return undefined;
    const start = ((x & 15) * 16 + (z & 15)) * chunk.height;
    return { low: chunk.low, blocks: chunk.blocks.subarray(start, start + chunk.height) };
  }

  /** The index of the highest block, at or below `from`, whose material passes a test; -1 if none does. */
  private highest(blocks: Uint8Array, test: (name: string) => boolean, from = blocks.length - 1): number {
    let index = from;
    while (index >= 0 && !test(this.names[blocks[index] ?? 0] ?? "")) --index;
    return index;
  }

  private groundAt(x: number, z: number): number | undefined {
    const column = this.column(x, z);
    const index = column ? this.highest(column.blocks, (name) => !NOT_GROUND.includes(name)) : -1;
    return column && index >= 0 ? column.low + index : undefined;
  }

  private paint(chunk: Chunk, isUnderground: boolean): HTMLCanvasElement {
    const canvas = el("canvas", { width: 16 * PIXELS, height: 16 * PIXELS });
    const context = contextOf(canvas);
    for (let index = 0; index < 256; ++index) {
      const [across, down] = [index & 15, index >> 4];
      const [ground, thing] = this.lookOf(chunk.x + across, chunk.z + down, isUnderground);
      for (const [inset, colour] of [ground, thing].entries()) {
        if (!colour) continue;
        context.fillStyle = `rgb(${colour.join()})`;
        context.fillRect(across * PIXELS + inset, down * PIXELS + inset, PIXELS - 2 * inset, PIXELS - 2 * inset);
      }
    }
    return canvas;
  }

  /** A column's colour, and that of any small thing in it. */
  private lookOf(x: number, z: number, isUnderground: boolean): [ground?: Rgb, thing?: Rgb] {
    const column = this.column(x, z);
    const level = this.groundAt(x, z);
    if (!column || level === undefined) return [];
    const { blocks } = column;
    const colourAt = (index: number): Rgb => this.colours[blocks[index] ?? 0] ?? [0, 0, 0];
    const ground = level - column.low;

    // What stands on the ground is seen through the leaves over it.
    const standing = this.highest(blocks, (name) => name !== "air" && name !== "leaves");
    const isSmall = SMALL.includes(this.names[blocks[standing] ?? 0] ?? "");
    let colour = isSmall && standing === ground ? this.grass : colourAt(isSmall ? ground : standing);
    const canopy = this.highest(blocks, (name) => name === "leaves");
    if (canopy > standing) colour = mixed(colour, colourAt(canopy), standing > ground && !isSmall ? 0.25 : 0.62);
    const depth = ground - this.highest(blocks, (name) => name !== "water", ground);
    if (depth > 0) colour = mixed(colour, [24, 62, 140], Math.min(0.75, depth / 14));

    const rise = 2 * level - (this.groundAt(x - 1, z) ?? level) - (this.groundAt(x, z - 1) ?? level);
    const grain = (Math.imul(Math.imul(x, 73856093) ^ Math.imul(z, 19349663), 0x9e3779b1) >>> 28) / 300;
    colour = mixed(colour, rise > 0 ? [255, 250, 225] : [10, 15, 30], Math.min(0.4, Math.abs(rise) * 0.13) + grain);
    if (!isUnderground) return [colour, isSmall ? colourAt(standing) : undefined];

    const shallow = (name: string) => {
      const index = this.highest(blocks, (other) => other === name, ground);
      return index >= 0 && ground - index <= TUNNEL_DEPTH ? index : undefined;
    };
    const [hollow, worms] = [shallow("air"), shallow("wormy_soil")];
    if (hollow !== undefined) return [mixed([255, 214, 130], [170, 96, 40], (ground - hollow) / TUNNEL_DEPTH)];
    return [mixed(colour, [38, 26, 20], 0.78), worms === undefined ? undefined : colourAt(worms)];
  }
}
