import { Dialog } from "@base-ui/react/dialog";
import type { LucideIcon } from "lucide-react";
import { type ReactNode, type SubmitEvent, useState } from "react";
import { messageOf } from "../api/client.ts";
import { Button } from "./button.tsx";
import { Notice } from "./notice.tsx";

interface Props {
  /** On the button that opens it. */
  label: string;
  icon?: LucideIcon;
  title: string;
  submit: string;
  danger?: boolean;
  /** If it fails, the dialog stays open and says why. */
  onSubmit: (form: FormData) => Promise<unknown>;
  children: ReactNode;
}

/** A button that asks one thing before it acts. */
export function DialogForm({ label, icon: Icon, title, submit, danger, onSubmit, children }: Props): ReactNode {
  const [state, setState] = useState<{ open: boolean; busy?: boolean; failure?: string }>({ open: false });

  function send(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    setState({ open: true, busy: true });
    onSubmit(new FormData(event.currentTarget)).then(
      () => setState({ open: false }),
      (error) => setState({ open: true, failure: messageOf(error) }),
    );
  }

  return (
    <Dialog.Root open={state.open} onOpenChange={(open) => setState({ open })}>
      <Dialog.Trigger className="button quiet">
        {Icon && <Icon />}
        {label}
      </Dialog.Trigger>
      <Dialog.Portal>
        <Dialog.Backdrop className="backdrop" />
        <Dialog.Popup className="card dialog">
          <form className="stack" onSubmit={send}>
            <Dialog.Title>{title}</Dialog.Title>
            {children}
            {state.failure && <Notice tone="bad" title={state.failure} />}
            <div className="cluster">
              <Dialog.Close className="button">Cancel</Dialog.Close>
              <Button type="submit" look={danger ? "danger" : "primary"} busy={state.busy}>
                {submit}
              </Button>
            </div>
          </form>
        </Dialog.Popup>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
