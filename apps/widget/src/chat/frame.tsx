import {
  type KeyboardEvent,
  type ReactNode,
  type SyntheticEvent,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
  useSyncExternalStore,
} from "react";
import { Chat } from "./chat.tsx";
import { isComposing } from "./composer.tsx";
import { useWidget } from "./context.ts";
import { useVisualViewport } from "./use-visual-viewport.ts";

/** The same condition as in frame.css. */
const phone = matchMedia("(max-width: 520px), (max-height: 480px)");

function watchPhone(changed: () => void): () => void {
  phone.addEventListener("change", changed);
  return () => phone.removeEventListener("change", changed);
}

/** The host cannot see into the shadow root, so its shortcuts would take our keys, and its smooth scrolling our wheel. */
const keepFromHost = (event: SyntheticEvent): void => event.stopPropagation();

function Panel({ launcher, isPhone }: { launcher: HTMLButtonElement; isPhone: boolean }): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const [open, setOpen] = useState(true);
  const close = (): void => setOpen(false);
  useVisualViewport(dialog);

  useEffect(() => {
    launcher.onclick = () => setOpen(true);
  }, [launcher]);

  useLayoutEffect(() => {
    const panel = dialog.current;
    if (!panel) return;
    launcher.hidden = open;
    const wasOpen = panel.open;
    // Turning or resizing the screen also brings us here, and must leave the focus where it is.
    const focused = panel.querySelector<HTMLElement>(":focus");
    panel.close();
    if (!open) return wasOpen ? launcher.focus() : undefined;
    // Full screen, it is modal. Focus stays off the text field there, or the keyboard would cover the greeting.
    if (isPhone) panel.showModal();
    else panel.show();
    (focused ?? panel.querySelector<HTMLElement>(isPhone ? "h2" : "textarea"))?.focus();
  }, [open, isPhone, launcher]);

  function onKeyDown(event: KeyboardEvent): void {
    keepFromHost(event);
    if (event.key === "Escape" && !isComposing(event)) close();
  }

  return (
    <dialog
      ref={dialog}
      className={isPhone ? "frame full-screen" : "frame"}
      aria-labelledby="title"
      onCancel={close}
      onKeyDown={onKeyDown}
      onKeyUp={keepFromHost}
      onKeyPress={keepFromHost}
      onWheel={keepFromHost}
      onTouchMove={keepFromHost}
    >
      <Chat isOpen={open} isPhone={isPhone} onClose={close} />
    </dialog>
  );
}

function Page({ isPhone }: { isPhone: boolean }): ReactNode {
  const main = useRef<HTMLElement>(null);
  useVisualViewport(main);
  return (
    <main ref={main} className="frame page full-screen">
      <Chat isOpen isPhone={isPhone} />
    </main>
  );
}

/** The chat in a corner of the host's page, or as a page of its own. */
export function Frame(): ReactNode {
  const { launcher } = useWidget();
  const isPhone = useSyncExternalStore(watchPhone, () => phone.matches);
  return launcher ? <Panel launcher={launcher} isPhone={isPhone} /> : <Page isPhone={isPhone} />;
}
