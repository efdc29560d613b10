import type { Settings } from "@pats/client/contract";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { MessageCircle } from "lucide-react";
import type { CSSProperties, ReactNode } from "react";
import { trpc } from "../api/client.ts";

/** A sketch of the chat, in the colours that it would really use. */
export function ChatPreview({ settings }: { settings: Settings }): ReactNode {
  const accent = settings["widget.accent"];
  const palette = useQuery(
    trpc.admin.settings.palette.queryOptions(
      { accent },
      { enabled: /^#([\da-f]{3}){1,2}$/i.test(accent), placeholderData: keepPreviousData },
    ),
  ).data;
  const theme = settings["widget.theme"];
  const style = {
    colorScheme: theme === "auto" ? undefined : theme,
    "--chat-accent": palette?.accent,
    "--chat-on-accent": palette?.onAccent,
    "--chat-ink": palette && `light-dark(${palette.inkOnLight}, ${palette.inkOnDark})`,
  } as CSSProperties;
  const question = settings.prompts[0]?.questions[0] || "What are you looking for?";

  return (
    <div
      className="chat-preview"
      style={style}
      data-corner={settings["widget.position"]}
      role="img"
      aria-label="A preview of the chat"
    >
      <div className="chat-preview-panel">
        <strong>Ask about {settings["owner.name"]}</strong>
        <p>{settings.greeting || "Hello. What would you like to know?"}</p>
        <p className="chat-preview-question">{question}</p>
        <p>
          The answer, from your notes. <b>[1]</b>
        </p>
      </div>
      <span className="chat-preview-launcher">
        <MessageCircle />
      </span>
    </div>
  );
}
