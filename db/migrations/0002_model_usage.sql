CREATE TABLE `model_usage` (
	`day` text NOT NULL,
	`model` text NOT NULL,
	`job` text NOT NULL,
	`calls` integer NOT NULL,
	`input_tokens` integer NOT NULL,
	`output_tokens` integer NOT NULL,
	`cache_read_tokens` integer NOT NULL,
	`cache_write_tokens` integer NOT NULL,
	PRIMARY KEY(`day`, `model`, `job`)
);
