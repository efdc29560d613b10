import type { WidgetSettings } from "@pats/client/contract";
import { adoptStyles } from "../adopt-styles.ts";
import type { Mount } from "../host.ts";
import css from "./launcher.css?inline";

declare const PATS_SETTINGS: WidgetSettings;

const TAG = "pats-chat";

function start(script: HTMLScriptElement, settings: WidgetSettings): void {
  const server = new URL(script.src).origin;
  const { accent, onAccent } = settings.palette;
  const element = document.createElement(TAG);
  const root = element.attachShadow({ mode: "open" });
  adoptStyles(root, `${css}.launcher{${settings.position}:20px;background:${accent};color:${onAccent}}`);

  const button = document.createElement("button");
  const invitation = `Ask about ${settings.first}`;
  button.className = "launcher";
  button.lang = "en";
  button.textContent = invitation;
  button.ariaHasPopup = "dialog";
  root.append(button);

  // A browser remembers a failed import, so each attempt needs an address of its own.
  let failures = 0;
  const load = (): Promise<{ mount: Mount }> =>
    import(
      /* @vite-ignore */ `${server}/widget/chat.js?v=${settings.version}${failures ? `&try=${failures}` : ""}`
    ).catch((error: unknown) => {
      failures += 1;
      throw error;
    });

  async function open(): Promise<void> {
    if (button.ariaBusy) return;
    button.ariaBusy = "true";
    const profile = fetch(`${server}/trpc/chat.profile`, { credentials: "same-origin" });
    // The chat reports this failure once it is there to do so.
    profile.catch(() => {});
    try {
      const { mount } = await load();
      button.onclick = button.onpointerenter = button.onfocus = null;
      button.textContent = invitation;
      const isPage = "page" in script.dataset;
      if (isPage) button.remove();
      mount({ root, server, settings, profile, launcher: isPage ? undefined : button });
    } catch (error) {
      button.textContent = "The chat didn't load. Try again";
      console.error(`PATS could not load from ${server}. Is it running, and allowed by this page's script-src?`, error);
    }
    button.ariaBusy = null;
  }

  button.onclick = open;
  button.onpointerenter = button.onfocus = () => load().catch(() => {});

  // Outside the body, it survives Turbo's and Astro's swaps, and no selector of the host's counts it as a child.
  const page = document.documentElement;
  const attach = (): void => {
    if (!element.isConnected) page.append(element);
  };
  new MutationObserver(attach).observe(page, { childList: true });
  attach();
  if ("page" in script.dataset) void open();
}

const script = document.currentScript;
if (script instanceof HTMLScriptElement) {
  const startOnce = (): void => {
    if (!document.querySelector(TAG)) start(script, PATS_SETTINGS);
  };
  // Before there is a body, the launcher would come first in the page's tab order.
  if (document.body) startOnce();
  else document.addEventListener("DOMContentLoaded", startOnce);
}
