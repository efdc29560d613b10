import type { KeyField, Service } from "@pats/client/contract";
import { MAIL_TRANSPORTS, MAIL_VARIABLES } from "./mail/transports.ts";
import { VENDORS } from "./providers/vendors/index.ts";

type Variable = Pick<KeyField, "label" | "hint"> & Partial<Pick<KeyField, "secret" | "advanced">>;

export interface ServiceVariables extends Pick<Service, "name" | "kind" | "label" | "advice"> {
  readonly variables: Readonly<Record<string, Variable>>;
}

const forEveryTransport = Object.entries(MAIL_VARIABLES)
  .filter(([name]) => MAIL_TRANSPORTS.every(({ variables }) => !(name in variables)))
  .map(([name, variable]) => [name, { ...variable, advanced: true }]);

/** The outside services that take keys, each with its environment variables. */
export const SERVICES: readonly ServiceVariables[] = [
  ...VENDORS.map(
    ({ name, label, keyVariable, urlVariable, defaultUrl }): ServiceVariables => ({
      name,
      label,
      kind: "model",
      advice: `Your public notes and visitors' questions are sent to ${label}. The test costs a few cents.`,
      variables: {
        [keyVariable]: { label: "API key", hint: `Create one in your ${label} account.`, secret: true },
        [urlVariable]: {
          label: "Address",
          hint: `Only for a compatible server, in place of ${defaultUrl}.`,
          advanced: true,
        },
      },
    }),
  ),
  ...MAIL_TRANSPORTS.map(
    ({ name, advice, variables }): ServiceVariables => ({
      name,
      label: name,
      kind: "mail",
      advice,
      variables: { ...variables, ...Object.fromEntries(forEveryTransport) },
    }),
  ),
];
