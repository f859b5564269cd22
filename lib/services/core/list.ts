import { asc, desc, sql, type SQL, type SQLWrapper } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "@/db/client";

const PAGE_SIZE = 25;
const LARGEST_PAGE = 200;
/** Counting every row would slow a page as its table grows, so the count stops this far past the page's start. */
const COUNT_AHEAD = 1000;

export interface ListQuery<Sort extends string = string> {
  q: string;
  sort: Sort;
  dir: "asc" | "desc";
  /** From 1. */
  page: number;
  size: number;
}

export interface Page<Row> extends ListQuery {
  rows: Row[];
  total: number;
  /** There are more rows than `total`. */
  more: boolean;
}

type Filters<Shape extends Record<string, z.ZodType>> = { [Name in keyof Shape]?: z.output<Shape[Name]> };

/**
 * The input of a list verb, which takes a page's search parameters as they are. A value that makes no sense falls
 * back to its default, since addresses get edited and outlive releases. The first sort is the default.
 */
export function listInput<const Sort extends string, Shape extends Record<string, z.ZodType> = Record<never, never>>({
  sorts,
  dir = "desc",
  filters,
}: {
  sorts: readonly [Sort, ...Sort[]];
  dir?: ListQuery["dir"];
  filters?: Shape;
}): z.ZodType<ListQuery<Sort> & Filters<Shape>, Record<string, unknown>> {
  const lenient = Object.entries(filters ?? {}).map(([name, filter]) => [name, filter.optional().catch(undefined)]);
  return z.object({
    q: z
      .string()
      .transform((text) => text.replaceAll("\0", "").trim().slice(0, 200))
      .catch(""),
    sort: z.enum(sorts).catch(sorts[0]),
    dir: z.enum(["asc", "desc"]).catch(dir),
    page: z.coerce.number().int().min(1).max(1_000_000).catch(1),
    size: z.coerce.number().int().min(1).max(LARGEST_PAGE).catch(PAGE_SIZE),
    ...Object.fromEntries(lenient),
  }) as unknown as z.ZodType<ListQuery<Sort> & Filters<Shape>, Record<string, unknown>>;
}

interface Select<Row> {
  limit(count: number): SQLWrapper;
  orderBy(...order: SQL[]): { limit(count: number): { offset(count: number): PromiseLike<Row[]> } };
}

/** `readPage` never looks further than this many rows into the order. */
export function rowsInReach({ page, size }: ListQuery): number {
  return (page - 1) * size + COUNT_AHEAD + 1;
}

/** `select` builds the filtered query afresh. End each order with a unique column, and give it an index. */
export async function readPage<Row, Sort extends string>(
  db: Database,
  query: ListQuery<Sort>,
  { select, orders }: { select: () => Select<Row>; orders: Record<Sort, SQLWrapper[]> },
): Promise<Page<Row>> {
  const { q, sort, dir, size } = query;
  const rowsOf = (page: number): PromiseLike<Row[]> =>
    select()
      .orderBy(...orders[sort].map(dir === "asc" ? asc : desc))
      .limit(size)
      .offset((page - 1) * size);

  const before = (query.page - 1) * size;
  const asked = await rowsOf(query.page);
  // A page that is not full is the last, so a search with few matches need not read the table again to count them.
  if (asked.length < size && (asked.length > 0 || before === 0)) {
    return { q, sort, dir, page: query.page, size, rows: asked, total: before + asked.length, more: false };
  }

  const ceiling = rowsInReach(query) - 1;
  const { found } = await db.get<{ found: number }>(sql`select count(*) as found from ${select().limit(ceiling + 1)}`);
  const page = withinPages(query, found);
  const rows = page === query.page ? asked : await rowsOf(page);
  return { q, sort, dir, page, size, rows, total: Math.min(found, ceiling), more: found > ceiling };
}

/** One page of rows that are already in memory, filtered and sorted. */
export function slicePage<Row>(all: readonly Row[], query: ListQuery): Page<Row> {
  const { q, sort, dir, size } = query;
  const page = withinPages(query, all.length);
  return { q, sort, dir, page, size, rows: all.slice((page - 1) * size, page * size), total: all.length, more: false };
}

function withinPages({ page, size }: ListQuery, total: number): number {
  return Math.max(1, Math.min(page, Math.ceil(total / size)));
}
