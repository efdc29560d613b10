import { MINIMUM_PASSWORD_LENGTH } from "@pats/client/contract";
import { useMutation } from "@tanstack/react-query";
import { useLocation } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { queryClient, trpc } from "../api/client.ts";
import { PasswordForm } from "./password-form.tsx";

export function SetUp(): ReactNode {
  const token = useLocation().hash;
  // A fresh link pasted into this tab changes only the fragment, and must not inherit the last one's error.
  return <SetUpWith key={token} token={token} />;
}

function SetUpWith({ token }: { token: string }): ReactNode {
  const setUp = useMutation(trpc.auth.setUp.mutationOptions({ onSuccess: () => queryClient.invalidateQueries() }));

  return (
    <>
      <title>Set up · PATS</title>
      <div className="stack tight">
        <h1>{token ? "Choose a password" : "This console is not set up yet"}</h1>
        {token ? (
          <p className="soft">You will use it to read conversations, answer gaps and follow up leads.</p>
        ) : (
          <p className="soft">
            Open the set-up link that <code>pats serve</code> printed when it started, or run <code>pats password</code>{" "}
            on the server.
          </p>
        )}
      </div>
      {token && (
        <PasswordForm
          action="Open the console"
          minLength={MINIMUM_PASSWORD_LENGTH}
          attempt={setUp}
          onSubmit={(password) => setUp.mutate({ token, password })}
        />
      )}
    </>
  );
}
