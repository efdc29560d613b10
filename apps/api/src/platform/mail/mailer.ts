/** Sends leads to the owner. */
export interface Mailer {
  /** Sends whatever is due. The promise never rejects, and a turn must not wait for it. */
  wake(): Promise<void>;
  /** Sends or retries one lead, whatever the cap or its wait. Its delivery then says how that went. */
  sendNow(leadId: string): Promise<void>;
  /** If the test email goes, failed leads follow before this resolves. */
  sendTest(): Promise<{ ok: boolean; detail: string }>;
  /** Waits for a send in flight. */
  stop(): Promise<void>;
}
