CREATE TABLE `generated_texts` (
	`text_hash` text PRIMARY KEY NOT NULL,
	`brief` text NOT NULL,
	`regeneration_count` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `model_readings` (
	`text_hash` text NOT NULL,
	`audience` text NOT NULL,
	`truth_revision` text NOT NULL,
	`reading` text NOT NULL,
	PRIMARY KEY(`text_hash`, `audience`)
);
