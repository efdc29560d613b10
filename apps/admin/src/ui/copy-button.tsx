import { Copy } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { Button } from "./button.tsx";
import { toast } from "./toasts.tsx";

async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast("Copied.");
  } catch {
    toast("The browser does not allow copying here. Select the text and copy it yourself.");
  }
}

export function CopyButton({ text, ...rest }: { text: string } & ComponentProps<typeof Button>): ReactNode {
  return <Button icon={Copy} onClick={() => void copy(text)} {...rest} />;
}
