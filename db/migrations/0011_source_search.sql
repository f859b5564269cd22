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
