CREATE TRIGGER truth_versions_no_update BEFORE UPDATE ON truth_versions
BEGIN SELECT RAISE(ABORT, 'truth_versions is append-only'); END;
--> statement-breakpoint
CREATE TRIGGER truth_versions_no_delete BEFORE DELETE ON truth_versions
BEGIN SELECT RAISE(ABORT, 'truth_versions is append-only'); END;
--> statement-breakpoint
CREATE TRIGGER metric_snapshots_no_rewrite BEFORE UPDATE OF key, value, as_of, period, added_in ON metric_snapshots
BEGIN SELECT RAISE(ABORT, 'a snapshot is part of a version, and cannot be rewritten'); END;
