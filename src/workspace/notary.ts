import { counted } from "../audit/words.ts";
import { dispatchPlan } from "../commands/dispatch.ts";
import type { Actor } from "../commands/guard.ts";
import { same } from "../plan/patch.ts";
import type { Plan } from "../plan/plan.ts";
import type { ReceiptContext } from "../receipts/issue.ts";
import { type Issued, type Published, partOf, type Signed, type SignedReceipt } from "../receipts/receipt.ts";
import type { Signing } from "../receipts/signing.ts";
import { describePatch } from "./activity.ts";
import { approvedProposal } from "./approval.ts";
import { withStep } from "./history.ts";
import { PLAN_CHANGED, type Result } from "./refusal.ts";
import type { Services } from "./services.ts";
import type { Writer } from "./state.ts";
import { isCurrent } from "./state.ts";
import { inTurns } from "./turns.ts";
import type { Workspace } from "./workspace.ts";

/** Makes a signed receipt, with a key that the workspace never sees. */
type Signer = (plan: Plan, signing: Signing, context: ReceiptContext) => Promise<SignedReceipt>;

type Host = Pick<Workspace, "state" | "audit" | "tapesOn">;

/** All that adds to a workspace's chain of receipts: applying a proposal, verifying, signing and publishing. */
export class Notary {
  readonly #host: Host;
  readonly #services: Services;
  readonly #writer: Writer;
  /** Receipts are issued one after another, since each names the one before. */
  readonly #inTurn = inTurns();

  constructor(host: Host, services: Services, writer: Writer) {
    this.#host = host;
    this.#services = services;
    this.#writer = writer;
  }

  apply(hash: string, by: Actor, signal?: AbortSignal): Promise<Result<Issued & { revision: number }>> {
    // Judged as the call arrives too, so that waiting its turn can never win it an approval that it did not have.
    const arriving = approvedProposal(this.#host.state, hash);
    if (!arriving.ok) return Promise.resolve(arriving);
    const { plan, patch } = arriving.proposal;
    const outcome = dispatchPlan(this.#host.state.plan, plan, "agent");
    if (!outcome.ok || !same(outcome.patch, patch)) return Promise.resolve(PLAN_CHANGED);

    return this.#inTurn(async () => {
      const issued = await this.#issue(outcome.plan, hash);
      signal?.throwIfAborted();
      const still = approvedProposal(this.#host.state, hash);
      if (!still.ok) return still;
      const history = withStep(this.#host.state.history, { label: "Apply proposal", patch });
      this.#writer.commit(
        { plan: issued.plan, history, proposal: undefined, receipts: [...this.#host.state.receipts, issued] },
        { by, kind: "apply", text: `Applied the proposal: ${describePatch(this.#host.state.plan, patch)}` },
      );
      return { ok: true, ...issued, revision: this.#host.state.revision };
    });
  }

  receipt(signal?: AbortSignal): Promise<Result<Issued & { revision: number }>> {
    return this.#inTurn(async () => {
      const { plan, revision, receipts } = this.#host.state;
      const latest = receipts.findLast(({ receipt }) => !partOf(receipt.body));
      const issued = await this.#issue(plan);
      signal?.throwIfAborted();
      if (this.#host.state.revision !== revision) return PLAN_CHANGED;
      const holds =
        latest && isCurrent(latest, this.#host.state) && latest.receipt.body.verdict === issued.receipt.body.verdict;
      if (holds) return { ok: true, ...latest, revision };
      this.#writer.set({ receipts: [...receipts, issued] });
      return { ok: true, ...issued, revision };
    });
  }

  sign(revision: number, sign: Signer): Promise<Result<Signed>> {
    return this.#inTurn(async () => {
      const { plan, receipts, signing } = this.#host.state;
      if (this.#host.state.revision !== revision) return PLAN_CHANGED;
      const signed = { plan, receipt: await sign(plan, signing, this.#nextInChain()) };
      if (this.#host.state.revision !== revision || this.#host.state.signing !== signing) return PLAN_CHANGED;
      const { part, exceptions } = signed.receipt.body.signOff;
      const text = `Signed the ${part}${exceptions.length > 0 ? `, with ${counted(exceptions.length, "exception")}` : ""}.`;
      this.#writer.set({ receipts: [...receipts, signed] }, { by: "person", kind: "sign", text });
      return { ok: true, ...signed };
    });
  }

  publish(
    revision: number,
    publish: (plan: Plan, context: ReceiptContext) => Promise<Published>,
  ): Promise<Result<Published>> {
    return this.#inTurn(async () => {
      const { plan, receipts } = this.#host.state;
      const published = { ...(await publish(plan, this.#nextInChain())), plan };
      if (this.#host.state.revision !== revision) return PLAN_CHANGED;
      const text = `Published the rota for ${counted(published.circular.to.length, "person", "people")}.`;
      this.#writer.set({ receipts: [...receipts, published] }, { by: "person", kind: "publish", text });
      return { ok: true, ...published };
    });
  }

  async #issue(plan: Plan, proposalHash?: string): Promise<Issued> {
    const report = await this.#host.audit(plan);
    const tapes = await this.#host.tapesOn(plan);
    const context = { ...this.#nextInChain(), proposalHash };
    return { plan, receipt: await this.#services.issueReceipt(plan, report, context, tapes) };
  }

  #nextInChain(): ReceiptContext {
    return { issuedAt: new Date(this.#services.clock()), previousHash: this.#host.state.receipts.at(-1)?.receipt.hash };
  }
}
