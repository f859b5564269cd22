import { and, asc, desc, eq, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { reviews } from "@/db/schema/reviews";
import { defineVerb, listInput, type Page, readPage } from "../core";
import { QUEUE_FILTERS, type ReviewRow, selectReviews } from "./queue-rows";
import { reviewId } from "./review";

const queueInput = listInput({ sorts: ["priority", "age"], dir: "asc", filters: QUEUE_FILTERS });

const ORDERS = {
  priority: [reviews.priority, reviews.queuedAt, reviews.id],
  age: [reviews.queuedAt, reviews.id],
};

const isOpen = eq(reviews.state, "open");

/** The drafts that wait for a reviewer: leaks first, and then the oldest. */
export const listQueue = defineVerb({
  permission: "review.read",
  input: queueInput,
  run: (ctx, query): Promise<Page<ReviewRow>> =>
    readPage(ctx.db, query, { select: () => selectReviews(ctx, query, isOpen), orders: ORDERS }),
});

export interface Neighbours {
  previous: string | null;
  next: string | null;
  /** Where deciding this one leads: the next, or from the last back to the first. Null when no other waits. */
  onward: string | null;
}

/** The waiting reviews on either side of one, in a filtered and sorted view of the queue. It need not be waiting. */
export const findNeighbours = defineVerb({
  permission: "review.read",
  input: z.object({ id: reviewId, view: queueInput }),
  async run(ctx, { id, view }): Promise<Neighbours> {
    const order = ORDERS[view.sort];
    const columns = sql.join(order, sql`, `);
    const here = sql`(select ${columns} from ${reviews} where ${reviews.id} = ${id})`;
    const beyond = (ascending: boolean): SQL => sql`(${columns}) ${sql.raw(ascending ? ">" : "<")} ${here}`;
    const first = async (ascending: boolean, among: SQL): Promise<string | null> => {
      const [row] = await selectReviews(ctx, view, and(isOpen, among))
        .orderBy(...order.map(ascending ? asc : desc))
        .limit(1);
      return row?.id ?? null;
    };

    const forward = view.dir === "asc";
    const next = await first(forward, beyond(forward));
    const previous = await first(!forward, beyond(!forward));
    return { previous, next, onward: next ?? (await first(forward, beyond(!forward))) };
  },
});
