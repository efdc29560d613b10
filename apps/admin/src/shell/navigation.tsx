import { useMutation } from "@tanstack/react-query";
import { Link, type LinkProps, useLocation } from "@tanstack/react-router";
import {
  ArrowUpRight,
  BookOpenText,
  CodeXml,
  Ellipsis,
  FileUser,
  House,
  ListChecks,
  LogOut,
  type LucideIcon,
  MessageCircleQuestion,
  MessagesSquare,
  Settings,
  ShieldCheck,
  UserRoundPlus,
} from "lucide-react";
import type { ReactNode } from "react";
import { queryClient, trpc } from "../api/client.ts";
import { useAttention } from "../api/use-attention.ts";
import { toastError } from "../ui/toasts.tsx";
import { Brand } from "./brand.tsx";

interface ItemProps {
  to: LinkProps["to"];
  icon: LucideIcon;
  label: string;
  count?: number;
  troubled?: boolean;
}

function Item({ to, icon: Icon, label, count = 0, troubled }: ItemProps): ReactNode {
  return (
    <Link className="nav-item" to={to} activeOptions={{ exact: to === "/", includeSearch: false }}>
      <Icon />
      {label}
      {(count > 0 || troubled) && (
        <span className="badge" data-tone={troubled ? "bad" : "good"}>
          <span className="visually-hidden">{troubled ? "needs attention" : "waiting"}</span>
          {count > 99 ? "99+" : count || "!"}
        </span>
      )}
    </Link>
  );
}

/** A sidebar, which on a phone becomes a tab bar with the rarer half behind "More". */
export function Navigation(): ReactNode {
  const attention = useAttention();
  const { pathname } = useLocation();
  // Starting afresh leaves nothing of the visitors' in memory.
  const onSuccess = (): Promise<void> => queryClient.resetQueries();
  const signOut = useMutation(
    trpc.auth.signOut.mutationOptions({ meta: { keepsCache: true }, onSuccess, onError: toastError }),
  );

  return (
    <nav className="navigation" aria-label="Console">
      <Brand owner={attention?.ownerName} />
      <Item to="/" icon={House} label="Overview" />
      <Item
        to="/gaps"
        icon={MessageCircleQuestion}
        label="Gaps"
        count={attention?.openGaps}
        troubled={!!attention?.stoppedChecks}
      />
      <Item
        to="/leads"
        icon={UserRoundPlus}
        label="Leads"
        count={attention?.newLeads}
        troubled={!!attention?.stuckLeads}
      />
      <Item to="/conversations" icon={MessagesSquare} label="Conversations" />
      <button type="button" className="nav-item more-button" popoverTarget="more">
        <Ellipsis />
        More
      </button>
      {/* The key closes the popover on arrival at another page. */}
      <div key={pathname} id="more" className="more" popover="auto">
        <Item to="/notes" icon={BookOpenText} label="Notes" troubled={!!attention?.notesProblem} />
        <Item to="/postings" icon={ListChecks} label="Postings" />
        <Item to="/briefs" icon={FileUser} label="Briefs" />
        <Item to="/gates" icon={ShieldCheck} label="Gates" />
        <Item to="/install" icon={CodeXml} label="Install" />
        <Item to="/settings" icon={Settings} label="Settings" />
        <hr />
        <a className="nav-item" href="/" target="_blank" rel="noopener">
          <ArrowUpRight />
          Try your chat
        </a>
        <button type="button" className="nav-item" onClick={() => signOut.mutate({})}>
          <LogOut />
          Sign out
        </button>
      </div>
    </nav>
  );
}
