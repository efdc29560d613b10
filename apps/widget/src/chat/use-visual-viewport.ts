import { type RefObject, useEffect } from "react";

/** Tells the styles what part of the screen a phone's keyboard leaves free. */
export function useVisualViewport(frame: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const viewport = window.visualViewport;
    if (!viewport) return;
    const fit = (): void => {
      // A visitor who pinches to zoom wants the chat to stay as it is.
      if (viewport.scale > 1.01) return;
      frame.current?.style.setProperty("--height", `${viewport.height}px`);
      frame.current?.style.setProperty("--top", `${viewport.offsetTop}px`);
    };
    const listening = new AbortController();
    for (const event of ["resize", "scroll"]) viewport.addEventListener(event, fit, { signal: listening.signal });
    fit();
    return () => listening.abort();
  }, [frame]);
}
