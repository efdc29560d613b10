import "./shell.css";
import { useQuery } from "@tanstack/react-query";
import { Navigate, Outlet, useRouterState } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { trpc } from "../api/client.ts";
import { SampleBanner } from "../setup/sample-banner.tsx";
import { Door } from "../sign-in/door.tsx";
import { SetUp } from "../sign-in/set-up.tsx";
import { SignIn } from "../sign-in/sign-in.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Toasts } from "../ui/toasts.tsx";
import { UnfinishedBanner } from "./banners.tsx";
import { Navigation } from "./navigation.tsx";

function Console(): ReactNode {
  const setUp = useQuery(trpc.admin.setup.status.queryOptions());
  const stage = setUp.data?.stage;
  const page = useRouterState({ select: ({ matches }) => matches.at(-1)?.routeId });
  if (setUp.isPending) return null;
  // Until the chat is live the console has nothing to show but its notes.
  const isDetour = stage === "started" && page?.startsWith("/notes");
  if ((stage === "blank" || stage === "started") && page !== "/start" && !isDetour)
    return <Navigate to="/start" replace />;
  return (
    <div className={page === "/start" ? undefined : "shell"}>
      {page === "/start" ? (
        <Outlet />
      ) : (
        <>
          <Navigation />
          <main className="stack">
            {stage === "sample" && page === "/" && <SampleBanner />}
            {isDetour && <UnfinishedBanner />}
            <Outlet />
          </main>
        </>
      )}
    </div>
  );
}

/** Signing in happens at whatever URL was asked for, so a link from an email, or a half-written answer, survives it. */
export function Root(): ReactNode {
  const status = useQuery(trpc.auth.status.queryOptions());

  if (status.data?.state !== "signed-in") {
    return (
      <Door>
        <Loaded query={status}>
          {(data) => (data.state === "needs-setup" ? <SetUp /> : <SignIn status={data} />)}
        </Loaded>
      </Door>
    );
  }
  return (
    <>
      <Console />
      {/* Outside the console, which unmounts while it loads: a toast with no list mounted is lost. */}
      <Toasts />
    </>
  );
}
