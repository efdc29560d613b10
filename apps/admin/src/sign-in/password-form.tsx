import { Eye, EyeOff } from "lucide-react";
import { type ReactNode, useState } from "react";
import { messageOf } from "../api/client.ts";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/notice.tsx";

interface Props {
  action: string;
  /** Given when the password is being chosen. */
  minLength?: number;
  attempt: { isPending: boolean; error: unknown };
  onSubmit: (password: string) => void;
}

export function PasswordForm({ action, minLength, attempt, onSubmit }: Props): ReactNode {
  const [password, setPassword] = useState("");
  const [shown, setShown] = useState(false);

  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit(password);
      }}
    >
      {/* Password managers file a password under a user name. */}
      <input hidden readOnly autoComplete="username" value="owner" />
      <div className="password">
        <label className="label" htmlFor="password">
          Password
        </label>
        <input
          id="password"
          className="input"
          type={shown ? "text" : "password"}
          autoComplete={minLength ? "new-password" : "current-password"}
          autoCapitalize="none"
          spellCheck={false}
          // biome-ignore lint/a11y/noAutofocus: it is the page's only field
          autoFocus
          required
          minLength={minLength}
          value={password}
          onChange={(event) => setPassword(event.target.value)}
        />
        <Button
          icon={shown ? EyeOff : Eye}
          aria-label="Show password"
          aria-pressed={shown}
          onClick={() => setShown(!shown)}
        />
        {minLength && <p className="meta">At least {minLength} characters.</p>}
      </div>
      {attempt.error !== null && <Notice tone="bad" title={messageOf(attempt.error)} />}
      <Button type="submit" look="primary" busy={attempt.isPending}>
        {action}
      </Button>
    </form>
  );
}
