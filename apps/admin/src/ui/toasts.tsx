import { Toast } from "@base-ui/react/toast";
import { X } from "lucide-react";
import type { ReactNode } from "react";
import { messageOf } from "../api/client.ts";

const manager = Toast.createToastManager();

export function toast(title: string, undo?: () => void): void {
  const onClick = (): void => {
    manager.close(id);
    undo?.();
  };
  const id = manager.add({ title, timeout: undo ? 12_000 : 6000, actionProps: undo && { children: "Undo", onClick } });
}

export const toastError = (error: unknown): void => toast(messageOf(error));

function ToastList(): ReactNode {
  return Toast.useToastManager().toasts.map((item) => (
    <Toast.Root key={item.id} toast={item} className="card toast">
      <Toast.Title render={<p />} />
      <Toast.Action className="button" />
      <Toast.Close className="button quiet" aria-label="Close" aria-hidden={false}>
        <X />
      </Toast.Close>
    </Toast.Root>
  ));
}

export function Toasts(): ReactNode {
  return (
    <Toast.Provider toastManager={manager} limit={2}>
      <Toast.Viewport className="toasts">
        <ToastList />
      </Toast.Viewport>
    </Toast.Provider>
  );
}
