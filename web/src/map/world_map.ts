import * as L from "leaflet";
import type { Column } from "../answers";
import { iconButton } from "../controls";
import { byId, contextOf, el, freshContext, onceAFrame } from "../dom";
import { FARTHEST_ZOOM, NEAREST_ZOOM, type Store, WORLD_EDGE, WORLD_KEYS } from "../view";
import { clamp } from "../words";
import { Ground } from "./ground";
import { Loader, type Need, Urgency } from "./loader";
import { SmoothZoom } from "./smooth_zoom";
import { Viewport } from "./viewport";

/** What a click on the map would open. */
export interface Target {
  name: string;
  open(): void;
}

/** Something drawn over the ground. */
export interface Overlay {
  draw(context: CanvasRenderingContext2D, viewport: Viewport): void;
  needs?(viewport: Viewport): Need[];

  pick?(at: Column, viewport: Viewport): Target | undefined;
}

/** Leaflet's latitude is z and its longitude x, both growing as the screen's do. */
const BLOCKS: L.CRS = L.Util.extend({}, L.CRS.Simple, { transformation: new L.Transformation(1, 0, 1, 0) });

export const latLngOf = ({ x, z }: Column) => L.latLng(z, x);
export const columnOf = ({ lat, lng }: L.LatLng): Column => ({ x: lng, z: lat });

/**
 * Leaflet handles dragging, pinching, keys and popups. The picture is two canvases that are drawn afresh for each
 * frame, so that zoom is continuous and markers keep their size throughout.
 */
export class WorldMap {
  readonly leaflet: L.Map;
  readonly ground: Ground;
  readonly controls = el("div", "map-controls");
  /** Draws the overlays again before the next frame. */
  readonly redraw: () => void;

  private readonly overlays: Overlay[] = [];
  private readonly listeners: (() => void)[] = [];
  private readonly groundCanvas = el("canvas", { id: "ground" });
  private readonly overlayCanvas = el("canvas", { id: "overlays" });
  private readonly refresh = onceAFrame(() => this.update());
  private readonly loader = new Loader(this.refresh);
  private overlaysAreStale = true;
  private isObeying = false;

  constructor(private readonly store: Store) {
    const container = byId("map");
    container.append(this.groundCanvas, this.overlayCanvas, el("div", "crosshair"), el("div", "loading"));
    this.ground = new Ground(store);
    this.redraw = () => {
      this.overlaysAreStale = true;
      this.refresh();
    };
    this.leaflet = L.map(container, {
      crs: BLOCKS,
      minZoom: FARTHEST_ZOOM,
      maxZoom: NEAREST_ZOOM,
      zoomSnap: 0,
      zoomAnimation: false,
      fadeAnimation: false,
      bounceAtZoomLimits: false,
      scrollWheelZoom: false,
      doubleClickZoom: false,
      zoomControl: false,
      attributionControl: false,
      trackResize: false,
    });
    const zoom = new SmoothZoom(this.leaflet);
    this.controls.append(
      iconButton("plus", "Zoom in", () => zoom.by(1)),
      iconButton("minus", "Zoom out", () => zoom.by(-1)),
    );
    container.after(this.controls);

    this.followStore(zoom);
    this.leaflet.on("move zoom resize", this.redraw);
    new ResizeObserver(() => this.showView()).observe(container);
    store.watch([...WORLD_KEYS, "y", "layers", "highlight", "tab"], () => {
      container.dataset.state = "empty";
      this.redraw();
    });
  }

  get viewport(): Viewport {
    const corner = this.leaflet.containerPointToLatLng([0, 0]);
    const size = this.leaflet.getSize();
    return new Viewport(corner.lng, corner.lat, this.leaflet.getZoom(), size.x, size.y);
  }

  /** Later ones lie on top. */
  add(...overlays: Overlay[]): void {
    this.overlays.push(...overlays);
    this.redraw();
  }

  afterDrawing(listener: () => void): void {
    this.listeners.push(listener);
  }

  pick(at: Column): Target | undefined {
    const { viewport } = this;
    return this.overlays.reduceRight<Target | undefined>(
      (found, overlay) => found ?? overlay.pick?.(at, viewport),
      undefined,
    );
  }

  /** Shows all of some places, from no nearer than `nearestZoom`. */
  fit(places: Column[], nearestZoom: number): void {
    if (places.length === 0) return;
    this.showView();
    const bounds = L.latLngBounds(places.map(latLngOf));
    const zoom = Math.min(nearestZoom, this.leaflet.getBoundsZoom(bounds, false, L.point(100, 140)));
    this.store.change({ ...columnOf(bounds.getCenter()), zoom });
  }

  /** Also takes up a new size. Leaflet rounds the middle to a pixel, which must not creep into the view. */
  private showView(): void {
    const { view } = this.store;
    this.isObeying = true;
    this.leaflet.invalidateSize({ animate: false, pan: false });
    this.leaflet.setView(latLngOf(view), view.zoom, { reset: true } as L.ZoomPanOptions);
    this.isObeying = false;
  }

  private followStore(zoom: SmoothZoom): void {
    const { leaflet, store } = this;
    let isReporting = false;
    store.watch(["x", "z", "zoom"], () => {
      if (isReporting) return;
      zoom.stop();
      leaflet.getContainer().dataset.state = "empty";
      this.showView();
    });
    leaflet.on("moveend", () => {
      if (this.isObeying) return;
      const centre = columnOf(leaflet.getCenter());
      const [x, z] = [clamp(centre.x, -WORLD_EDGE, WORLD_EDGE), clamp(centre.z, -WORLD_EDGE, WORLD_EDGE)];
      isReporting = true;
      store.change({ x, z, zoom: leaflet.getZoom() });
      isReporting = false;
      if (x !== centre.x || z !== centre.z) this.showView();
    });
  }

  private update(): void {
    const { viewport } = this;
    const { width, height } = viewport;
    const marks = this.overlays.flatMap((overlay) => overlay.needs?.(viewport) ?? []);
    const redrawing = (need: Need): Need => ({ ...need, load: (signal) => need.load(signal, []).then(this.redraw) });
    this.loader.want([...this.ground.needs(viewport), ...marks.map(redrawing)]);

    this.ground.draw(contextOf(this.groundCanvas), viewport, () => freshContext(this.groundCanvas, width, height));
    if (this.overlaysAreStale) {
      this.overlaysAreStale = false;
      const context = freshContext(this.overlayCanvas, width, height);
      for (const overlay of this.overlays) {
        context.save();
        overlay.draw(context, viewport);
        context.restore();
      }
    }
    const states = { [Urgency.coarse]: "empty", [Urgency.ground]: "coarse", [Urgency.marks]: "filled" };
    const { urgency } = this.loader;
    const state = urgency === undefined ? "sharp" : urgency === Urgency.sharp ? "marked" : states[urgency];
    const { dataset } = this.leaflet.getContainer();
    if (dataset.state !== state) dataset.state = state;
    for (const listener of this.listeners) listener();
  }
}
