import { byId, el } from "./dom";
import { icon } from "./icons";
import { sentenceOf } from "./words";

const SECONDS_SHOWN = { news: 2.5, warning: 12, error: 12 };

function show(kind: keyof typeof SECONDS_SHOWN, message: string, action?: HTMLElement): void {
  const list = byId("notices");
  // What lies outside an open dialog can be neither seen nor heard.
  const host = document.querySelector("dialog[open]") ?? document.body;
  if (list.parentElement !== host) host.append(list);
  if ([...list.children].some((shown) => shown.firstChild?.textContent === message)) return;

  const notice = el(
    "div",
    { className: `notice ${kind}`, role: kind === "error" ? "alert" : "status" },
    el("span", {}, message),
    action,
    el("button", { type: "button", className: "round", "aria-label": "Dismiss" }, icon("close")),
  );
  notice.onclick = (event) => {
    if (event.target instanceof Element && event.target.closest("button")) notice.remove();
  };
  list.append(notice);
  if (list.children.length > 3) list.firstChild?.remove();
  setTimeout(() => notice.remove(), SECONDS_SHOWN[kind] * 1000);
}

export function inform(message: string): void {
  show("news", message);
}

export function warn(message: string | undefined): void {
  if (message) show("warning", sentenceOf(message));
}

/** Work that the page itself called off is no failure. */
export function isAbort(error: unknown): boolean {
  return error instanceof DOMException && error.name === "AbortError";
}

export function messageOf(error: unknown): string {
  return sentenceOf(error instanceof Error ? error.message : String(error));
}

export function reportError(error: unknown, action?: HTMLElement): void {
  if (!isAbort(error)) show("error", messageOf(error), action);
}

export function clearErrors(): void {
  for (const notice of byId("notices").querySelectorAll(".error")) notice.remove();
}
