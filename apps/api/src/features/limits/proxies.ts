import type { SiteConfig } from "@pats/core/site";
import ipaddr from "ipaddr.js";

const PRIVATE_RANGES = ["private", "uniqueLocal", "linkLocal", "carrierGradeNat"];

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
