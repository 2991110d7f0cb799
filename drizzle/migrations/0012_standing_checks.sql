CREATE TABLE "standing_checks" (
	"id" text PRIMARY KEY NOT NULL,
	"conversation_id" text NOT NULL,
	"position" integer NOT NULL,
	"expects" text NOT NULL,
	"value" text NOT NULL,
	"note" text,
	"marked_by" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "standing_checks" ADD CONSTRAINT "standing_checks_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE UNIQUE INDEX "standing_checks_conversation_id_position_index" ON "standing_checks" USING btree ("conversation_id","position");--> statement-breakpoint
CREATE INDEX "standing_checks_created_at_id_index" ON "standing_checks" USING btree ("created_at","id");