CREATE TABLE "gap_messages" (
	"conversation_id" text NOT NULL,
	"position" integer NOT NULL,
	"gap_id" text NOT NULL,
	"kind" text NOT NULL,
	"case_id" text,
	"wording" text NOT NULL,
	"asking" jsonb NOT NULL,
	"subject" text,
	"criteria" jsonb,
	"matter" text NOT NULL,
	"vector" "bytea",
	"encoder" text,
	"stems" jsonb NOT NULL,
	"thingness" real NOT NULL,
	"at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "gap_messages_conversation_id_position_pk" PRIMARY KEY("conversation_id","position")
);
--> statement-breakpoint
CREATE TABLE "gap_progress" (
	"only" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"read_to" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "gaps" (
	"id" text PRIMARY KEY NOT NULL,
	"matter" text NOT NULL,
	"vector" "bytea",
	"encoder" text,
	"stems" jsonb NOT NULL,
	"thingness" real NOT NULL,
	"weight" integer DEFAULT 1 NOT NULL,
	"status" text DEFAULT 'open' NOT NULL,
	"kind" text NOT NULL,
	"conversations" integer DEFAULT 0 NOT NULL,
	"handoffs" integer DEFAULT 0 NOT NULL,
	"days" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"criteria" jsonb,
	"examples" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"last_at" timestamp (3) with time zone NOT NULL,
	"remedy" text,
	"remedy_by" text,
	"remedy_at" timestamp (3) with time zone,
	"checked_at" timestamp (3) with time zone,
	"result" jsonb,
	"closed_at" timestamp (3) with time zone,
	"dismissed" boolean DEFAULT false NOT NULL
);
--> statement-breakpoint
ALTER TABLE "gap_messages" ADD CONSTRAINT "gap_messages_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "gap_messages" ADD CONSTRAINT "gap_messages_gap_id_gaps_id_fk" FOREIGN KEY ("gap_id") REFERENCES "public"."gaps"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "gap_messages_gap_id_at_index" ON "gap_messages" USING btree ("gap_id","at");--> statement-breakpoint
CREATE INDEX "gap_messages_wording_index" ON "gap_messages" USING btree ("wording");--> statement-breakpoint
CREATE INDEX "gap_messages_at_index" ON "gap_messages" USING btree ("at");--> statement-breakpoint
CREATE INDEX "gaps_status_conversations_last_at_id_index" ON "gaps" USING btree ("status","conversations","last_at","id");--> statement-breakpoint
CREATE INDEX "gaps_status_kind_conversations_last_at_id_index" ON "gaps" USING btree ("status","kind","conversations","last_at","id");--> statement-breakpoint
CREATE INDEX "gaps_last_at_index" ON "gaps" USING btree ("last_at");--> statement-breakpoint
CREATE INDEX "gaps_unchecked" ON "gaps" USING btree ("remedy_at") WHERE "gaps"."remedy_at" is not null and "gaps"."checked_at" is null;