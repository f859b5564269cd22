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

CREATE TRIGGER draft_version_facts_no_update BEFORE UPDATE ON draft_version_facts
BEGIN SELECT RAISE(ABORT, 'draft_version_facts is immutable'); END;
--> statement-breakpoint
CREATE TRIGGER draft_version_facts_no_delete BEFORE DELETE ON draft_version_facts
BEGIN SELECT RAISE(ABORT, 'draft_version_facts is immutable'); END;
--> statement-breakpoint

CREATE TRIGGER draft_versions_tally AFTER INSERT ON draft_versions WHEN new.cause != 'recheck'
BEGIN
  INSERT INTO check_days (day, checks, passed) VALUES (substr(new.created_at, 1, 10), 1, new.fails = 0)
  ON CONFLICT (day) DO UPDATE SET checks = checks + 1, passed = passed + excluded.passed;
END;
--> statement-breakpoint
CREATE TRIGGER draft_version_facts_tally AFTER INSERT ON draft_version_facts WHEN new.fails > 0
BEGIN
  INSERT INTO misquotes (fact_key, draft_id, last_at)
  SELECT new.fact_key, draft_id, created_at FROM draft_versions WHERE id = new.version_id AND cause != 'recheck'
  ON CONFLICT (fact_key, draft_id) DO UPDATE SET last_at = max(last_at, excluded.last_at);
END;
--> statement-breakpoint

CREATE VIRTUAL TABLE audit_search USING fts5(
  summary, actor_name, action, subject_id,
  content = 'audit_log', content_rowid = 'seq', tokenize = 'unicode61 remove_diacritics 2'
);
--> statement-breakpoint
CREATE TRIGGER audit_log_index AFTER INSERT ON audit_log
BEGIN
  INSERT INTO audit_search (rowid, summary, actor_name, action, subject_id)
  VALUES (new.seq, new.summary, new.actor_name, new.action, new.subject_id);
END;
--> statement-breakpoint

-- It draws on two tables, so it cannot name one as its content. It keeps no copy of the text.
CREATE VIRTUAL TABLE draft_search USING fts5(
  title, author_name, text,
  content = '', contentless_delete = 1, tokenize = 'unicode61 remove_diacritics 2'
);
--> statement-breakpoint
CREATE TRIGGER draft_texts_index AFTER INSERT ON draft_texts
BEGIN
  INSERT INTO draft_search (rowid, title, author_name, text)
  SELECT seq, title, author_name, new.text FROM drafts WHERE id = new.draft_id;
END;
--> statement-breakpoint
CREATE TRIGGER draft_texts_reindex AFTER UPDATE OF text ON draft_texts
BEGIN
  INSERT OR REPLACE INTO draft_search (rowid, title, author_name, text)
  SELECT seq, title, author_name, new.text FROM drafts WHERE id = new.draft_id;
END;
--> statement-breakpoint
CREATE TRIGGER drafts_reindex AFTER UPDATE OF title, author_name ON drafts
WHEN new.title != old.title OR new.author_name != old.author_name
BEGIN
  INSERT OR REPLACE INTO draft_search (rowid, title, author_name, text)
  SELECT new.seq, new.title, new.author_name, text FROM draft_texts WHERE draft_id = new.id;
END;
--> statement-breakpoint
CREATE TRIGGER drafts_unindex AFTER DELETE ON drafts
BEGIN DELETE FROM draft_search WHERE rowid = old.seq; END;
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
