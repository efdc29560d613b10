// The console is in English, so dates follow the browser only where it is too.
const locale = navigator.languages.find((language) => /^en(-[A-Z]{2})?$/.test(language)) ?? "en";

export const formatCount: (count: number) => string = new Intl.NumberFormat(locale).format;
export const formatShare: (share: number) => string = new Intl.NumberFormat(locale, { style: "percent" }).format;

export const plural = (count: number, one: string, many = `${one}s`): string =>
  `${formatCount(count)} ${count === 1 ? one : many}`;

export const capitalize = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** A heading path, set as citations set it. */
export const formatHeading = (heading: string): string => heading.replaceAll(" > ", " › ");

export const formatUsd = (usd: number): string => (usd > 0 && usd < 0.005 ? "<$0.01" : `$${usd.toFixed(2)}`);

export const formatDuration = (ms: number): string =>
  ms < 999.5 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`;

const dayFormat = new Intl.DateTimeFormat(locale, { day: "numeric", month: "short", timeZone: "UTC" });
const instantFormat = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" });
const relativeFormat = new Intl.RelativeTimeFormat(locale);

/** A UTC day, which must not slip to the day before for an owner west of Greenwich. */
export const formatDay = (day: string): string => dayFormat.format(new Date(day));

export const formatInstant = (instant: string): string => instantFormat.format(new Date(instant));

export function formatAge(instant: string): string {
  const minutes = Math.floor((Date.now() - Date.parse(instant)) / 60_000);
  if (minutes < 1) return "just now";
  if (minutes < 60) return relativeFormat.format(-minutes, "minute");
  if (minutes < 24 * 60) return relativeFormat.format(-Math.floor(minutes / 60), "hour");
  if (minutes < 30 * 24 * 60) return relativeFormat.format(-Math.floor(minutes / (24 * 60)), "day");
  return new Date(instant).toLocaleDateString(locale, { dateStyle: "medium" });
}
