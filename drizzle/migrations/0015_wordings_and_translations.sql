CREATE TABLE "wordings" (
	"language" text NOT NULL,
	"folder" text NOT NULL,
	"id" text NOT NULL,
	"version" integer NOT NULL,
	"text" text,
	"at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "wordings_language_folder_id_version_pk" PRIMARY KEY("language","folder","id","version")
);
--> statement-breakpoint
ALTER TABLE "articles" ADD COLUMN "translations" jsonb DEFAULT '[]'::jsonb NOT NULL;