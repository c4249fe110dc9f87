import * as L from "leaflet";
import { clamp } from "../words";

const EASING_MILLISECONDS = 55;
/** Levels for a pixel, a line and a page of the wheel. */
const LEVELS_FOR_UNIT = [1 / 200, 1 / 6, 1];

/** Eases toward a zoom, keeping one place under the pointer. Leaflet's own zoom moves in steps. */
export class SmoothZoom {
  private goal?: { zoom: number; pixel: L.Point; place: L.LatLng };
  private frame = 0;

  constructor(private readonly map: L.Map) {
    const onWheel = (event: WheelEvent) => {
      event.preventDefault();
      // A touchpad's pinch comes as a wheel with the control key.
      const levels = -event.deltaY * (LEVELS_FOR_UNIT[event.deltaMode] ?? 0) * (event.ctrlKey ? 3 : 1);
      this.by(clamp(levels, -2, 2), map.mouseEventToContainerPoint(event));
    };
    map.getContainer().addEventListener("wheel", onWheel, { passive: false });
    map.on("dblclick", (event) => this.by(event.originalEvent.shiftKey ? -1 : 1, event.containerPoint));
    map.on("dragstart", () => this.stop());
  }

  by(levels: number, pixel = this.map.getSize().divideBy(2)): void {
    const { map, goal } = this;
    this.goal = {
      zoom: clamp((goal?.zoom ?? map.getZoom()) + levels, map.getMinZoom(), map.getMaxZoom()),
      pixel,
      // Finding the place again at each step would let rounding errors grow with the zoom.
      place: goal?.pixel.equals(pixel) ? goal.place : map.containerPointToLatLng(pixel),
    };
    if (!goal) this.schedule();
  }

  stop(): void {
    cancelAnimationFrame(this.frame);
    this.goal = undefined;
  }

  private schedule(): void {
    const since = performance.now();
    this.frame = requestAnimationFrame(() => this.step(Math.max(16, performance.now() - since)));
  }

  private step(milliseconds: number): void {
    const { map, goal } = this;
    if (!goal) return;
    const left = (goal.zoom - map.getZoom()) * Math.exp(-milliseconds / EASING_MILLISECONDS);
    const isThere = Math.abs(left) < 0.01 || matchMedia("(prefers-reduced-motion: reduce)").matches;
    const zoom = isThere ? goal.zoom : goal.zoom - left;
    const offset = goal.pixel.subtract(map.getSize().divideBy(2));
    if (isThere) this.goal = undefined;
    else this.schedule();
    map.setView(map.unproject(map.project(goal.place, zoom).subtract(offset), zoom), zoom, { animate: false });
  }
}
