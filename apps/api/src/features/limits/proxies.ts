import type { SiteConfig } from "@pats/core/site";
import type { FastifyRequest } from "fastify";
import ipaddr from "ipaddr.js";
import type { Context } from "../../platform/http/trpc.ts";

const PRIVATE_RANGES = ["private", "uniqueLocal", "linkLocal", "carrierGradeNat"];
const PROXY_HEADER = /^(?:via|forwarded|x-real-ip|x-forwarded-.+)$/;

/**
 * Whether a peer that `trustedProxies` does not list is taken for the owner's proxy. No visitor connects from this
 * machine. One could from a private address, so that also needs an https `publicUrl`: PATS serves no TLS itself.
 */
export function isOwnProxy(peer: string, { publicUrl }: Pick<SiteConfig, "publicUrl">): boolean {
  if (!ipaddr.isValid(peer)) return false;
  const range = ipaddr.process(peer).range();
  return range === "loopback" || (PRIVATE_RANGES.includes(range) && Boolean(publicUrl?.startsWith("https:")));
}

function isListed(peer: string, proxy: string): boolean {
  if (!ipaddr.isValid(peer)) return false;
  const address = ipaddr.process(peer);
  if (proxy === "loopback") return address.range() === "loopback";
  if (!proxy.includes("/")) return address.toString() === ipaddr.process(proxy).toString();
  const [network, bits] = ipaddr.parseCIDR(proxy);
  return address.kind() === network.kind() && address.match(network, bits);
}

/** Fastify's `trustProxy`. An unlisted proxy is believed about its own caller only, since a visitor wrote the rest. */
export function proxyTrust(config: () => SiteConfig): (address: string, hop: number) => boolean {
  return (address, hop) => {
    const { trustedProxies } = config();
    if (trustedProxies.length === 0) return hop === 0 && isOwnProxy(address, config());
    return trustedProxies.some((proxy) => isListed(address, proxy));
  };
}

/** No browser speaks HTTP/1.0, as nginx does by default. */
export function showsProxy({ headers, raw }: FastifyRequest): boolean {
  return raw.httpVersion === "1.0" || Object.keys(headers).some((name) => PROXY_HEADER.test(name));
}

/** Whom a visitor's limits are counted against. */
export interface Caller {
  /** For `addressKey`. */
  readonly ip: string;
  /** Whether many visitors may have the same one. */
  readonly isShared: boolean;
}

/** Behind an unlisted proxy that forwards no address, the kind of browser is all that tells visitors apart. */
export function callerOf({ app, request }: Context): Caller {
  const { config } = app.site.current;
  const { ip, headers } = request;
  const isHidden =
    !headers["x-forwarded-for"] && showsProxy(request) && config.trustedProxies.length === 0 && isOwnProxy(ip, config);
  if (!isHidden) return { ip, isShared: false };
  if (headers["x-real-ip"]) return { ip: String(headers["x-real-ip"]), isShared: false };
  return { ip: `${ip} ${headers["user-agent"]} ${headers["accept-language"]}`, isShared: true };
}
