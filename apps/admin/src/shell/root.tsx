import "./shell.css";
import { useQuery } from "@tanstack/react-query";
import { Outlet } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { trpc } from "../api/client.ts";
import { Door } from "../sign-in/door.tsx";
import { SetUp } from "../sign-in/set-up.tsx";
import { SignIn } from "../sign-in/sign-in.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Toasts } from "../ui/toasts.tsx";
import { Navigation } from "./navigation.tsx";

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
    <div className="shell">
      <Navigation />
      <main>
        <Outlet />
      </main>
      <Toasts />
    </div>
  );
}
