import { iconButton } from "../controls";
import { byId, el } from "../dom";
import { icon, type IconName } from "../icons";
import type { Store } from "../view";

export interface Panel {
  name: IconName;
  label: string;
  title: string;
  content: HTMLElement[];
}

/** Choosing the open tab again puts its panel away. */
export function showTabs(store: Store, panels: Panel[]): void {
  for (const { name, label, title, content } of panels) {
    const tab = el("button", { type: "button", "aria-controls": `${name}-panel` }, icon(name), label);
    const heading = el("h2", { tabIndex: -1 }, title);
    const close = () => {
      store.change({ tab: "" });
      tab.focus();
    };
    const section = el(
      "section",
      { id: `${name}-panel`, className: "panel", "aria-label": title },
      el("header", {}, heading, iconButton("close", "Close the panel", close)),
      ...content,
    );
    tab.onclick = () => {
      store.change({ tab: store.view.tab === name ? "" : name });
      heading.focus();
    };
    section.onkeydown = (event) => {
      if (event.key === "Escape") close();
    };
    byId("tabs").append(tab);
    byId("panels").append(section);
    store.watch(["tab"], () => {
      section.hidden = store.view.tab !== name;
      tab.setAttribute("aria-expanded", String(!section.hidden));
    });
  }
}
