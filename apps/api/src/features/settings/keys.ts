import type { FieldFaults, KeyField, Service, ServiceTrial } from "@pats/client/contract";
import { SiteError } from "@pats/core/site";
import type { App } from "../../platform/app.ts";
import { variableFault } from "../../platform/environment.ts";
import { Refusal } from "../../platform/http/refusal.ts";
import { mailServiceOf } from "../../platform/mail/transports.ts";
import { describeFault } from "../../platform/providers/faults.ts";
import { quoted } from "../../platform/save-variables.ts";
import { SERVICES, type ServiceVariables } from "../../platform/services.ts";
import { examinerOf } from "../exam/examiner-of.ts";
import { changeConfig } from "./change-config.ts";

/** A vendor's form also has the model's name, which is no secret and is kept in the config. */
const MODEL = "model";

function describe(app: App, { variables, ...service }: ServiceVariables): Service {
  const values: Readonly<Record<string, unknown>> = app.env;
  const fields = Object.entries(variables).map(
    ([name, { label, hint, secret = false, advanced = false }]): KeyField => ({
      name,
      label,
      hint,
      secret,
      advanced,
      isSet: values[name] !== undefined,
      value: secret ? "" : String(values[name] ?? ""),
      locked: Boolean(app.environment.variables[name]?.trim()),
    }),
  );
  if (service.kind === "mail") return { ...service, fields, inUse: mailServiceOf(app.env)?.name === service.name };
  const value = app.site.current.config.models[service.name]?.model ?? "";
  const hint = "Leave it empty for the one that PATS recommends.";
  const model = {
    name: MODEL,
    label: "Model",
    hint,
    secret: false,
    advanced: true,
    isSet: value !== "",
    value,
    locked: false,
  };
  return { ...service, fields: [...fields, model], inUse: app.providers.some(({ name }) => name === service.name) };
}

export async function listServices(app: App): Promise<{ services: Service[]; problem: string | null }> {
  await app.environment.refresh();
  return { services: SERVICES.map((service) => describe(app, service)), problem: app.environment.problem ?? null };
}

async function findService(app: App, name: string): Promise<Service> {
  const service = (await listServices(app)).services.find((each) => each.name === name);
  if (!service) throw new Refusal("not-found", "There is no such service.");
  return service;
}

function faultOf({ name, locked }: KeyField, value: string): string | undefined {
  if (locked) return "This is set on your host, which overrides what is saved here.";
  if (!value) return undefined;
  return quoted(value) ? variableFault(name, value) : "This holds characters that cannot be saved.";
}

export async function saveKeys(
  app: App,
  input: { service: string; values: Record<string, string> },
): Promise<FieldFaults> {
  const { name: service, fields } = await findService(app, input.service);
  const typed = (field: KeyField): string => input.values[field.name]?.trim() ?? "";
  const changed = fields.filter(
    (field) => field.name in input.values && (field.secret || typed(field) !== field.value),
  );
  const variables = changed.filter(({ name }) => name !== MODEL);
  // Otherwise a saved key could be read by having it sent to another address.
  const toRetype = variables.some(({ secret }) => !secret)
    ? fields.filter((field) => field.secret && field.isSet && !changed.includes(field))
    : [];
  const model = changed.find(({ name }) => name === MODEL);
  const config = model && changeConfig(app, { [`models.${service}.model`]: typed(model) });
  const faults = [
    ...variables.map((field) => [field.name, faultOf(field, typed(field))]),
    ...toRetype.map(({ name, locked }) => [
      name,
      locked
        ? "This is set on your host, so change the rest there too."
        : "Enter it again, to use it with the new details.",
    ]),
    ...Object.values(config?.faults ?? {}).map((fault) => [MODEL, fault]),
  ].filter(([, fault]) => fault);
  if (faults.length > 0) return { faults: Object.fromEntries(faults) };

  if (variables.length > 0) {
    await app.environment
      .save(Object.fromEntries(variables.map((field) => [field.name, typed(field)])))
      .catch((error: unknown) => {
        if (!(error instanceof SiteError)) throw error;
        const names = variables.map(({ name }) => name).join(", ");
        throw new Refusal("bad-input", `${error.message} Or set ${names} in your host's environment.`);
      });
  }
  if (config) await app.site.save([config.change], "Changed a model");
  return { faults: {} };
}

export async function testService(app: App, name: string): Promise<ServiceTrial> {
  const { kind, inUse, label } = await findService(app, name);
  const provider = app.providers.find((each) => each.name === name);
  if (provider) {
    const { state, detail } = await examinerOf(app).examine(provider, app.site.current.config, { again: true });
    // An earlier pass is remembered, and says nothing of this key.
    const fault = provider.lastCall?.fault;
    if (fault) return { status: "fail", summary: describeFault(fault) };
    return {
      status: state === "passed" ? "ok" : "warn",
      summary: provider.lastCall ? `The key works. ${detail}` : detail,
    };
  }
  if (!inUse) {
    const other = kind === "mail" && mailServiceOf(app.env)?.name;
    return {
      status: "fail",
      summary: other ? `Email goes through ${other}. Remove that to use ${label}.` : "Fill in the details first.",
    };
  }
  const { ok, detail } = await app.mailer.sendTest();
  return { status: ok ? "ok" : "fail", summary: detail };
}
