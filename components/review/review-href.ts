/** The address of a review, or with null of the queue, keeping the queue's filters. */
export function reviewHref(id: string | null, search?: URLSearchParams): string {
  const path = id === null ? "/review" : `/review/${encodeURIComponent(id)}`;
  return search?.size ? `${path}?${search}` : path;
}
