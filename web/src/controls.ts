import { el } from "./dom";
import { icon, type IconName } from "./icons";
import { inform, reportError } from "./notices";
import { titleOf } from "./words";

export function button(label: string, onclick: () => void, className = ""): HTMLButtonElement {
  return el("button", { type: "button", className, onclick }, label);
}

export function iconButton(name: IconName, label: string, onclick: () => void): HTMLButtonElement {
  return el("button", { type: "button", className: "round", title: label, "aria-label": label, onclick }, icon(name));
}

let labels = 0;

export function field(label: string, control: HTMLElement): HTMLElement {
  control.id ||= `field-${++labels}`;
  return el("div", "field", el("label", { htmlFor: control.id }, label), control);
}

export function checkbox(onChange: (checked: boolean) => void): HTMLInputElement {
  const input = el("input", { type: "checkbox", onchange: () => onChange(input.checked) });
  return input;
}

export function options(names: readonly string[], labelOf: (name: string) => string = titleOf): HTMLOptionElement[] {
  return names.map((name) => el("option", { value: name }, labelOf(name)));
}

/** A choice among pairs of value and label. */
export function labelledSelect(
  choices: readonly (readonly [value: string, label: string])[],
  onChange?: (value: string) => void,
): HTMLSelectElement {
  const all = choices.map(([value, label]) => el("option", { value }, label));
  const control = el("select", { onchange: () => onChange?.(control.value) }, ...all);
  return control;
}

export function select(names: readonly string[], onChange?: (name: string) => void): HTMLSelectElement {
  return labelledSelect(
    names.map((name) => [name, titleOf(name)]),
    onChange,
  );
}

export function slider(low: number, high: number, onInput: (value: number) => void): HTMLInputElement {
  const input = el("input", { type: "range", min: String(low), max: String(high) });
  input.oninput = () => onInput(input.valueAsNumber);
  return input;
}

export function swatch(colour: string): HTMLElement {
  const element = el("span", "swatch");
  element.style.background = colour;
  return element;
}

/** Rows whose value is missing are left out. */
export function facts(rows: [string, string | false | undefined][]): HTMLElement {
  return el(
    "dl",
    "facts",
    ...rows.flatMap(([name, value]) => (value ? [el("dt", {}, name), el("dd", {}, value)] : [])),
  );
}

export function copy(text: string): void {
  // Browsers offer the clipboard only on localhost and over HTTPS.
  if (isSecureContext) navigator.clipboard.writeText(text).then(() => inform("Copied."), reportError);
  else prompt("Copy this:", text);
}

export function commandLine(command: string): HTMLElement {
  return el(
    "div",
    "command",
    el("code", {}, command),
    iconButton("copy", "Copy the command", () => copy(command)),
  );
}
