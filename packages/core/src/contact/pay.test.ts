import { describe, expect, it } from "vitest";
import { findPay } from "./index.ts";

describe("findPay", () => {
  it.each([
    ["My day rate is £650.", "£650"],
    ["Day rate: 650", "650"],
    ["Salary expectations: 85-95k", "85-95k"],
    ["Her salary at the bank was $140,000.", "$140,000"],
    ["Sam's hourly rate is €90.", "€90"],
    ["I currently earn about £48,000 a year.", "£48,000"],
    ["I'm on 72k.", "72k"],
    ["He makes $58 an hour.", "$58"],
    ["I charge ninety-five dollars per session.", "ninety-five dollars"],
    ["Sam charges £1,200 for a workshop.", "£1,200"],
    ["I am looking for roles paying at least $180k.", "$180k"],
    ["She is seeking £60,000 to £70,000.", "£60,000 to £70,000"],
    ["$165k base plus equity", "$165k"],
    ["Available for contracts at 700 EUR/day.", "700 EUR"],
    ["£500/day", "£500"],
    ["I left on a salary of 54,000.", "54,000"],
    ["I won't go below 80k.", "80k"],
    ["Current CTC: 24 LPA", "24 LPA"],
    ["My r\u200Bate is ＄９０/hr", "＄９０"],
  ])("finds pay in %j", (text, amount) => expect(findPay(text)).toBe(amount));

  it.each([
    "The change saved £140,000 a year.",
    "I managed a salary budget of £2.4m.",
    "I ran payroll for 300 staff, about £900,000 a month.",
    "I placed 40 candidates on salaries up to £120k.",
    "I billed £410,000 a year as a recruiter.",
    "I won £85,000 compensation for a tenant.",
    "We raised the average daily rate from $120 to $155.",
    "I negotiated a rise to £12.60 an hour for the cleaners.",
    "The stall took £900 a day.",
    "Downtime cost $5,000 an hour.",
    "I earned a $5,000 scholarship.",
    "I made $2m in new sales.",
    "We charge £65 a head for the tasting menu.",
    "Participants get a voucher, usually £40 for an hour.",
    "My conversion rate was 12%, and the match rate rose to 99.",
    "The base is 40 miles away, and my rate of 120 parts an hour was the best.",
    "I am looking for a role with budgets over £500k.",
    "I ran a 10k and set up the 401k plan.",
    "I moved 300 pounds of flour a day.",
    "The line produces $30,000 an hour.",
    "Their income was under £16,000, so they qualified for legal aid.",
    "Liquidated damages under the contract were £5,000 a day.",
    "The course charges £300 per delegate.",
    "I can lift 50 pounds an hour.",
    "Each payout is capped at $5,000.",
  ])("finds none in %j", (text) => expect(findPay(text)).toBeUndefined());
});
