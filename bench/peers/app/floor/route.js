// The least that a durable turn can cost: one transaction saves the message, and a second its reply.
import postgres from "postgres";

const sql = postgres(process.env.DATABASE_URL, { max: 14, onnotice: () => {} });

function append(thread, body) {
  return sql.begin(async (tx) => {
    const [{ saved }] = await tx`
      insert into floor_threads values (${thread}, 1)
      on conflict (id) do update set saved = floor_threads.saved + 1 returning saved`;
    await tx`insert into floor_events values (${thread}, ${saved}, ${tx.json(body)})`;
    return saved;
  });
}

export async function PUT() {
  await sql`create table floor_threads (id text primary key, saved int not null)`;
  await sql`create table floor_events (thread text, position int, body jsonb, primary key (thread, position))`;
  return Response.json({});
}

export async function POST(request) {
  const { thread, text } = await request.json();
  await append(thread, { text });
  return Response.json({ position: await append(thread, { text: "ok" }) });
}
