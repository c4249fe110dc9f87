import { button, checkbox, field, labelledSelect, select, slider, swatch } from "../controls";
import { el, fill } from "../dom";
import { clock, titleOf, withCommas } from "../words";
import { AnimalList, nameOf } from "./animal_list";
import type { Frame, Happening, Opening, Send } from "./messages";
import type { Scene } from "./scene";
import { steer } from "./steering";

const SPEEDS = { "0": "Paused", "1": "1×", "4": "4×", "20": "20×", "200": "200×", "2000": "Fastest" };
const SKIES = ["natural", "clear", "drizzle", "rain", "storm"];
const LOGGED = 8;

/** The controls and read-outs beside the scene. */
export class Sidebar {
  readonly element: HTMLElement;
  readonly clock = el("span", { id: "live-clock", className: "hint" });
  readonly animals: AnimalList;
  private readonly player = el("p", { id: "live-player", className: "hint" });
  private readonly hour = slider(0, 23, (hour) => this.send({ hour }));
  private readonly warmth = slider(-15, 40, () => this.sendWeather());
  private readonly sky = select(SKIES, () => this.sendWeather(true));
  private readonly progress = el("progress", { "aria-label": "The scenario’s progress" });
  private readonly outcome = el("h3", { id: "live-outcome", role: "status" }, "Expectations");
  private readonly verdicts = el("ul", { className: "verdicts", "aria-label": "Expectations" });
  private readonly log = el("ol", { className: "log", "aria-label": "What has happened" });
  private lines: HTMLElement[] = [];

  constructor(
    private readonly opening: Opening,
    private readonly scene: Scene,
    private readonly send: Send,
    refresh: () => void,
  ) {
    this.animals = new AnimalList((id) => {
      scene.selected = scene.selected === id ? undefined : id;
      refresh();
    });
    const speed = labelledSelect(Object.entries(SPEEDS), (times) => send({ speed: Number(times) }));
    speed.value = "1";
    const underground = checkbox((isOn) => {
      scene.isUnderground = isOn;
      refresh();
    });
    this.element = el(
      "div",
      "live-side",
      el("div", "pairs", field("Speed", speed), el("label", "check", underground, "Underground")),
      ...(opening.length === undefined ? this.landControls() : this.scenarioParts()),
      keyOf(opening),
      el("h3", {}, "Animals"),
      this.animals.element,
      el("h3", {}, "Events"),
      this.log,
    );
  }

  /** Called for every frame, since each has its own events. */
  take({ events, animals, verdicts, finished, date, tick: now }: Frame): void {
    const lineOf = ({ tick, event, animal: id, detail, reason, target_player: target }: Happening) => {
      const animal = animals.find((one) => one.id === id);
      const what = [event !== "start" && event !== "sound" && event, detail, target && "at the player"]
        .filter(Boolean)
        .join(" ");
      const words = `${animal ? nameOf(animal) : "An animal"}: ${what.replaceAll("_", " ")}`;
      return el(
        "li",
        {},
        el("time", {}, timeOf((date.hour + 24 - (now - tick) / 1000) % 24)),
        reason ? `${words}, because ${reason}` : words,
      );
    };
    const notable = events.filter(({ animal, detail }) => animal && detail !== "wander" && detail !== "idle");
    this.lines = [...notable.slice(-LOGGED).map(lineOf).reverse(), ...this.lines].slice(0, LOGGED);
    if (!verdicts) return;
    const rows = verdicts.map(({ clause, holds, finding }) => {
      const state = holds ? "holds" : finished ? "fails" : "not yet";
      return el("li", { "data-state": state }, clause, el("span", "hint", `${titleOf(state)}: ${finding}`));
    });
    fill(this.verdicts, ...rows);
    if (finished) this.outcome.textContent = verdicts.every(({ holds }) => holds) ? "Passed" : "Failed";
  }

  show(frame: Frame): void {
    const { date, tick } = frame;
    const sky = date.snowing ? "snow" : date.sky;
    this.clock.textContent = `${titleOf(date.season)}, day ${date.day}, ${timeOf(date.hour)} · ${sky}, ${date.temperature} °C`;
    if (document.activeElement !== this.hour) this.hour.value = String(Math.floor(date.hour));
    if (this.sky.value === "natural") this.warmth.value = String(date.temperature);
    const [player] = frame.players;
    const where = player && [player.x, player.y, player.z].map(Math.floor).join(", ");
    this.player.textContent = player
      ? `You are at ${where ?? ""}, ${player.stride}, health ${Math.ceil(player.health)}`
      : "";
    this.progress.value = tick / (this.opening.length ?? Infinity);
    this.progress.title = `Tick ${withCommas(tick)}`;
    this.animals.show(frame, this.scene.selected);
    fill(this.log, ...this.lines);
  }

  private sendWeather(isSkyChosen = false): void {
    if (!isSkyChosen && this.sky.value === "natural") this.sky.value = "clear";
    this.send({ sky: this.sky.value, temperature: this.warmth.valueAsNumber });
  }

  private landControls(): HTMLElement[] {
    const add = (species: string) => button(`Add ${species}s`, () => this.send({ add: species }));
    return [
      el(
        "div",
        "buttons",
        steer(this.scene, this.send),
        button("Strike", () => this.send({ hit: true })),
      ),
      el("p", "hint", "Tap or click to go there, or use W, A, S, D. Shift sprints and Space strikes."),
      this.player,
      el("div", "pairs", field("Time of day", this.hour), field("Temperature", this.warmth)),
      field("Weather", this.sky),
      el("div", "buttons", add("boar"), add("badger")),
    ];
  }

  private scenarioParts(): HTMLElement[] {
    return [el("p", {}, this.opening.about), this.progress, this.outcome, this.verdicts];
  }
}

function keyOf({ materials }: Opening): HTMLElement {
  const seen = materials.filter(({ name }) => name !== "air" && name !== "unloaded");
  const entries = seen.map(({ name, colour }) => el("span", "check hint", swatch(colour), titleOf(name)));
  return el("details", {}, el("summary", {}, "Colours of the blocks"), el("div", "pairs", ...entries));
}

function timeOf(hour: number): string {
  return clock(hour * 60).padStart(5, "0");
}
