import { Link } from "@tanstack/react-router";
import { CircleAlert, SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../ui/button.tsx";
import { Empty } from "../ui/empty.tsx";
import { Page } from "../ui/page.tsx";

export function NotFound(): ReactNode {
  const home = (
    <Link className="button" to="/">
      Go to the overview
    </Link>
  );
  return (
    <Page title="Page not found">
      <Empty icon={SearchX} title="The console has no such page" action={home}>
        The link may be mistyped or cut short.
      </Empty>
    </Page>
  );
}

export function Crashed(): ReactNode {
  const reload = <Button onClick={() => location.reload()}>Reload</Button>;
  return (
    <Page title="Something went wrong">
      <Empty icon={CircleAlert} tone="bad" title="This page could not be shown" action={reload}>
        Check your connection and reload. Answers that you have typed are kept.
      </Empty>
    </Page>
  );
}
