import type { Details } from "./map/details";
import type { WorldMap } from "./map/world_map";
import type { Store } from "./view";

/** What each panel is given. */
export interface Page {
  store: Store;
  map: WorldMap;
  details: Details;
}
