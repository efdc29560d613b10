import type { SignInStatus } from "@pats/client/contract";
import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { queryClient, trpc } from "../api/client.ts";
import { PasswordForm } from "./password-form.tsx";

export function SignIn({ status }: { status: SignInStatus }): ReactNode {
  const signIn = useMutation(trpc.auth.signIn.mutationOptions({ onSuccess: () => queryClient.invalidateQueries() }));
  const wasSignedIn = queryClient.getQueryData(trpc.admin.overview.attention.queryKey()) !== undefined;

  return (
    <>
      <title>Sign in · PATS</title>
      <div className="stack tight">
        <h1>Sign in</h1>
        <p className="soft">
          {wasSignedIn
            ? "Your session has ended. Any answer that you typed is kept."
            : "This console is for the site's owner."}
        </p>
      </div>
      <PasswordForm action="Sign in" attempt={signIn} onSubmit={(password) => signIn.mutate({ password })} />
      {status.passwordFromEnvironment ? (
        <p className="meta">
          Forgot it? It is <code>PATS_ADMIN_PASSWORD</code> on the server.
        </p>
      ) : (
        <p className="meta">
          Forgot it? Run <code>pats password</code> on the server.
        </p>
      )}
    </>
  );
}
