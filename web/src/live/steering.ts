import { el } from "../dom";
import type { Send } from "./messages";
import type { Scene } from "./scene";

// By place on the keyboard, whatever its layout.
const DIRECTIONS: Record<string, [east: number, south: number] | undefined> = {
  ...{ KeyW: [0, -1], KeyA: [-1, 0], KeyS: [0, 1], KeyD: [1, 0] },
  ...{ ArrowUp: [0, -1], ArrowLeft: [-1, 0], ArrowDown: [0, 1], ArrowRight: [1, 0] },
};
const STRIDES = { walking: "Walk", sprinting: "Sprint", digging: "Dig" };

/** Moves the player by keys or taps. Gives the choice of stride, for the sidebar. */
export function steer(scene: Scene, send: Send): HTMLElement {
  const canvas = scene.above;
  canvas.ariaLabel = "The land from above. W, A, S, D or the arrow keys walk, Shift sprints, and Space strikes.";
  const held = new Set<string>();
  let stride = "walking";
  let sent = "";
  const sendKeys = (isSprinting: boolean) => {
    const sum = (axis: 0 | 1) => Math.sign([...held].reduce((total, key) => total + (DIRECTIONS[key]?.[axis] ?? 0), 0));
    const order = { east: sum(0), south: sum(1), stride: isSprinting ? "sprinting" : stride };
    if (JSON.stringify(order) !== sent) send(order);
    sent = JSON.stringify(order);
  };
  canvas.onkeydown = (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.code === "Space" && !event.repeat) send({ hit: true });
    if (event.code in DIRECTIONS) held.add(event.code);
    if (event.code in DIRECTIONS || event.code === "Space") event.preventDefault();
    if (held.size > 0) sendKeys(event.shiftKey);
  };
  canvas.onkeyup = (event) => {
    if (held.delete(event.code) || held.size > 0) sendKeys(event.shiftKey);
  };
  canvas.onblur = () => {
    if (held.size === 0) return;
    held.clear();
    sendKeys(false);
  };
  scene.onGround = ({ x, z }, isSprinting) => {
    sent = "";
    send({ x: Math.floor(x), z: Math.floor(z), stride: isSprinting ? "sprinting" : stride });
  };

  const choices = Object.entries(STRIDES).map(([name, label]) => {
    const onchange = () => send({ stride: (stride = name) });
    const input = el("input", { type: "radio", name: "stride", checked: name === stride, onchange });
    return el("label", {}, input, el("span", {}, label));
  });
  return el("div", { className: "segments", role: "radiogroup", "aria-label": "Stride" }, ...choices);
}
