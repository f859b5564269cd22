CREATE TRIGGER audit_log_no_update BEFORE UPDATE ON audit_log
BEGIN SELECT RAISE(ABORT, 'audit_log is append-only'); END;
--> statement-breakpoint
CREATE TRIGGER audit_log_no_delete BEFORE DELETE ON audit_log
BEGIN SELECT RAISE(ABORT, 'audit_log is append-only'); END;
--> statement-breakpoint
-- INSERT OR REPLACE removes a row without firing the delete trigger.
CREATE TRIGGER audit_log_no_replace BEFORE INSERT ON audit_log
WHEN NEW.seq <= coalesce((SELECT max(seq) FROM audit_log), 0)
BEGIN SELECT RAISE(ABORT, 'audit_log is append-only'); END;
--> statement-breakpoint

CREATE TRIGGER truth_versions_no_update BEFORE UPDATE ON truth_versions
BEGIN SELECT RAISE(ABORT, 'truth_versions is append-only'); END;
--> statement-breakpoint
CREATE TRIGGER truth_versions_no_delete BEFORE DELETE ON truth_versions
BEGIN SELECT RAISE(ABORT, 'truth_versions is append-only'); END;
--> statement-breakpoint
CREATE TRIGGER metric_snapshots_no_rewrite BEFORE UPDATE OF key, value, as_of, period, added_in ON metric_snapshots
BEGIN SELECT RAISE(ABORT, 'a snapshot is part of a version, and cannot be rewritten'); END;
--> statement-breakpoint

CREATE TRIGGER draft_versions_no_update BEFORE UPDATE ON draft_versions
BEGIN SELECT RAISE(ABORT, 'draft_versions is immutable'); END;
--> statement-breakpoint
CREATE TRIGGER draft_versions_no_delete BEFORE DELETE ON draft_versions
BEGIN SELECT RAISE(ABORT, 'draft_versions is immutable'); END;
--> statement-breakpoint

CREATE VIRTUAL TABLE source_search USING fts5(
  lead, body, figures,
  content = 'source_passages', content_rowid = 'id', tokenize = 'porter unicode61 remove_diacritics 2'
);
--> statement-breakpoint
CREATE TRIGGER source_passages_index AFTER INSERT ON source_passages
BEGIN INSERT INTO source_search (rowid, lead, body, figures) VALUES (new.id, new.lead, new.body, new.figures); END;
--> statement-breakpoint
CREATE TRIGGER source_passages_unindex AFTER DELETE ON source_passages
BEGIN
  INSERT INTO source_search (source_search, rowid, lead, body, figures)
  VALUES ('delete', old.id, old.lead, old.body, old.figures);
END;
--> statement-breakpoint
CREATE TRIGGER source_passages_no_update BEFORE UPDATE ON source_passages
BEGIN SELECT RAISE(ABORT, 'source_passages is immutable'); END;
