CREATE TABLE `agent_run_reports` (
	`run_id` text PRIMARY KEY NOT NULL,
	`report` text NOT NULL,
	`audited_report` text,
	`timeline` text NOT NULL,
	`audit_brief` text NOT NULL,
	FOREIGN KEY (`run_id`) REFERENCES `agent_runs`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `agent_runs` (
	`id` text PRIMARY KEY NOT NULL,
	`title` text NOT NULL,
	`author_id` text NOT NULL,
	`author_name` text NOT NULL,
	`status` text NOT NULL,
	`claims` integer NOT NULL,
	`failures` integer NOT NULL,
	`critical` integer NOT NULL,
	`risk` text NOT NULL,
	`created_at` text NOT NULL,
	`decided_by_id` text,
	`decided_by_name` text,
	`decided_at` text,
	`decision_note` text
);
--> statement-breakpoint
CREATE INDEX `agent_runs_created` ON `agent_runs` (`created_at`,`id`);--> statement-breakpoint
CREATE INDEX `agent_runs_status` ON `agent_runs` (`status`,`created_at`,`id`);