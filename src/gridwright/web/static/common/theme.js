// Light or dark: the system's choice, until the user makes another.

import { byId } from "./dom.js";
import { load, save } from "./storage.js";

export function setUpTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const systemTheme = () => (system.matches ? "dark" : "light");
  let chosen = load("theme");

  function apply() {
    const theme = chosen ?? systemTheme();
    document.documentElement.dataset.theme = theme;
    byId("theme").setAttribute("aria-pressed", theme === "dark");
  }

  byId("theme").addEventListener("click", () => {
    const other = document.documentElement.dataset.theme === "dark" ? "light" : "dark";
    chosen = other === systemTheme() ? null : other;
    save("theme", chosen);
    apply();
  });
  system.addEventListener("change", apply);
  apply();
}
