CREATE TABLE "answer_ratings" (
	"conversation_id" text NOT NULL,
	"position" integer NOT NULL,
	"helpful" boolean,
	"at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "answer_ratings_conversation_id_position_pk" PRIMARY KEY("conversation_id","position")
);
--> statement-breakpoint
CREATE TABLE "report_days" (
	"basis" text NOT NULL,
	"measure" text NOT NULL,
	"day" text NOT NULL,
	"starts_at" timestamp (3) with time zone NOT NULL,
	"ends_at" timestamp (3) with time zone NOT NULL,
	"figures" jsonb NOT NULL,
	"counted_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "report_days_basis_measure_day_pk" PRIMARY KEY("basis","measure","day")
);
--> statement-breakpoint
CREATE TABLE "case_words" (
	"case_id" text PRIMARY KEY NOT NULL,
	"words" text NOT NULL
);
--> statement-breakpoint
ALTER TABLE "summary_entries" ADD COLUMN "part" text;--> statement-breakpoint
ALTER TABLE "cases" ADD COLUMN "words_kept_for" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "answer_ratings" ADD CONSTRAINT "answer_ratings_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "case_words" ADD CONSTRAINT "case_words_case_id_cases_id_fk" FOREIGN KEY ("case_id") REFERENCES "public"."cases"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "answer_ratings_at_index" ON "answer_ratings" USING btree ("at");--> statement-breakpoint
CREATE INDEX "report_days_measure_ends_at_index" ON "report_days" USING btree ("measure","ends_at");--> statement-breakpoint
CREATE INDEX "case_words_search" ON "case_words" USING gin ("words" gin_trgm_ops);--> statement-breakpoint
CREATE INDEX "cases_first_responded_at_index" ON "cases" USING btree ("first_responded_at") WHERE "cases"."first_responded_at" is not null;--> statement-breakpoint
CREATE INDEX "cases_words_not_kept" ON "cases" USING btree ("number") WHERE ("cases"."words_kept_for" = "cases"."resolved_at") is not true;--> statement-breakpoint
CREATE INDEX "cases_tags" ON "cases" USING gin ("tags");