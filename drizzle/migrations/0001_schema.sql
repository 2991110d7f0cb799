CREATE TABLE "buyers" (
	"id" text PRIMARY KEY NOT NULL,
	"sample" boolean DEFAULT false NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "conversations" (
	"id" text PRIMARY KEY NOT NULL,
	"buyer_id" text NOT NULL,
	"channel" text NOT NULL,
	"saved" integer DEFAULT 0 NOT NULL,
	"last_input" integer DEFAULT 0 NOT NULL,
	"answered" integer DEFAULT 0 NOT NULL,
	"summarised" integer DEFAULT 0 NOT NULL,
	"session" integer DEFAULT 0 NOT NULL,
	"held" boolean DEFAULT false NOT NULL,
	"lease_token" text,
	"lease_until" timestamp (3) with time zone,
	"attempts" integer DEFAULT 0 NOT NULL,
	"last_event_at" timestamp (3) with time zone NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "events" (
	"conversation_id" text NOT NULL,
	"position" integer NOT NULL,
	"event_id" text NOT NULL,
	"session" integer NOT NULL,
	"author" text NOT NULL,
	"kind" text NOT NULL,
	"body" jsonb NOT NULL,
	"content_hash" text,
	"held" boolean NOT NULL,
	"reply_to" integer,
	"at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "events_conversation_id_position_pk" PRIMARY KEY("conversation_id","position")
);
--> statement-breakpoint
CREATE TABLE "outbox" (
	"id" text PRIMARY KEY NOT NULL,
	"sequence" bigint GENERATED ALWAYS AS IDENTITY (sequence name "outbox_sequence_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"kind" text NOT NULL,
	"payload" jsonb NOT NULL,
	"status" text NOT NULL,
	"lane" text,
	"saga" text,
	"about" text,
	"dedupe_key" text,
	"conversation_id" text,
	"attempts" integer DEFAULT 0 NOT NULL,
	"due_at" timestamp (3) with time zone,
	"lease_token" text,
	"result" jsonb,
	"error" text,
	"created_at" timestamp (3) with time zone NOT NULL,
	"updated_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "outbox_dedupeKey_unique" UNIQUE("dedupe_key")
);
--> statement-breakpoint
CREATE TABLE "settings" (
	"key" text PRIMARY KEY NOT NULL,
	"value" jsonb NOT NULL,
	"updated_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "doubts" (
	"id" text PRIMARY KEY NOT NULL,
	"conversation_id" text NOT NULL,
	"position" integer NOT NULL,
	"reason" text NOT NULL,
	"live_interpreter" text NOT NULL,
	"live_intent" text,
	"shadow_interpreter" text,
	"shadow_intent" text,
	"created_at" timestamp (3) with time zone NOT NULL,
	"settled_at" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "taught_examples" (
	"id" text PRIMARY KEY NOT NULL,
	"text" text NOT NULL,
	"phrase_key" text NOT NULL,
	"intent" text NOT NULL,
	"conversation_id" text,
	"taught_by" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "taught_examples_phraseKey_unique" UNIQUE("phrase_key")
);
--> statement-breakpoint
ALTER TABLE "conversations" ADD CONSTRAINT "conversations_buyer_id_buyers_id_fk" FOREIGN KEY ("buyer_id") REFERENCES "public"."buyers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "events" ADD CONSTRAINT "events_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "outbox" ADD CONSTRAINT "outbox_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "doubts" ADD CONSTRAINT "doubts_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "taught_examples" ADD CONSTRAINT "taught_examples_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "conversations_buyer_id_index" ON "conversations" USING btree ("buyer_id");--> statement-breakpoint
CREATE INDEX "conversations_created_at_id_index" ON "conversations" USING btree ("created_at","id");--> statement-breakpoint
CREATE INDEX "conversations_unanswered" ON "conversations" USING btree ("id") WHERE "conversations"."last_input" > "conversations"."answered";--> statement-breakpoint
CREATE UNIQUE INDEX "events_event_id" ON "events" USING btree ("conversation_id","event_id","author");--> statement-breakpoint
CREATE INDEX "outbox_due_at_index" ON "outbox" USING btree ("due_at") WHERE "outbox"."due_at" is not null;--> statement-breakpoint
CREATE INDEX "outbox_lane_sequence_index" ON "outbox" USING btree ("lane","sequence") WHERE "outbox"."status" in ('pending', 'running');--> statement-breakpoint
CREATE INDEX "outbox_saga_index" ON "outbox" USING btree ("saga") WHERE "outbox"."saga" is not null;--> statement-breakpoint
CREATE INDEX "outbox_about_index" ON "outbox" USING btree ("about") WHERE "outbox"."about" is not null;--> statement-breakpoint
CREATE INDEX "outbox_conversation_id_index" ON "outbox" USING btree ("conversation_id");--> statement-breakpoint
CREATE INDEX "outbox_status_sequence_index" ON "outbox" USING btree ("status","sequence");--> statement-breakpoint
CREATE INDEX "outbox_kind_sequence_index" ON "outbox" USING btree ("kind","sequence");--> statement-breakpoint
CREATE UNIQUE INDEX "doubts_conversation_id_position_index" ON "doubts" USING btree ("conversation_id","position");--> statement-breakpoint
CREATE INDEX "doubts_open" ON "doubts" USING btree ("created_at","id") WHERE "doubts"."settled_at" is null;--> statement-breakpoint
CREATE INDEX "taught_examples_created_at_id_index" ON "taught_examples" USING btree ("created_at","id");--> statement-breakpoint
CREATE INDEX "taught_examples_conversation_id_index" ON "taught_examples" USING btree ("conversation_id");