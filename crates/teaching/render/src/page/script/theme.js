import { storage } from "./dom.js";

const THEME_KEY = "sharklab-theme";

/**
 * Applies the theme that was chosen last, or the system's, and lets the button switch it.
 * @param {HTMLElement} button
 * @param {Record<string, string>} names What `light` and `dark` are called.
 */
export function bindTheme(button, names) {
  const root = document.documentElement;
  /** @param {boolean} isDark */
  const apply = (isDark) => {
    root.dataset.theme = isDark ? "dark" : "light";
    button.textContent = isDark ? names.light : names.dark;
    for (const canvas of document.querySelectorAll("canvas")) canvas.dispatchEvent(new Event("themechange"));
  };
  const chosen = root.dataset.theme ?? storage("localStorage")?.getItem(THEME_KEY);
  apply(chosen ? chosen === "dark" : matchMedia("(prefers-color-scheme: dark)").matches);
  // The focus stays where it is, so that the viewer keeps the keys.
  button.onmousedown = (event) => event.preventDefault();
  button.onclick = () => {
    apply(root.dataset.theme !== "dark");
    storage("localStorage")?.setItem(THEME_KEY, root.dataset.theme ?? "");
  };
}
