import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { createRoot } from "react-dom/client";
import { adoptStyles } from "./adopt-styles.ts";
import { createApi } from "./chat/api.ts";
import { WidgetContext } from "./chat/context.ts";
import { Frame } from "./chat/frame.tsx";
import type { Mount } from "./host.ts";
import css from "./styles/index.css?inline";

export const mount: Mount = (host) => {
  const { root, settings } = host;
  adoptStyles(root, css);
  const container = document.createElement("div");
  container.className = `pats ${settings.theme} ${settings.position}`;
  container.lang = "en";
  for (const [name, colour] of Object.entries(settings.palette)) container.style.setProperty(`--${name}`, colour);
  root.append(container);

  // Paused or silently repeated calls would leave the visitor watching dots, so each failure is shown at once.
  const atOnce = { retry: false, networkMode: "always" } as const;
  const queries = new QueryClient({
    defaultOptions: { queries: { ...atOnce, staleTime: Infinity }, mutations: atOnce },
  });
  createRoot(container).render(
    <QueryClientProvider client={queries}>
      <WidgetContext value={{ ...host, api: createApi(host) }}>
        <Frame />
      </WidgetContext>
    </QueryClientProvider>,
  );
};
